"""A sitting is a queue of questions, with the answers that they have had so far."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

from game.core.dailies.days import Day
from game.core.learning.lexicon import Term
from game.core.learning.repetition import Grade
from game.core.learning.standing import Standing
from game.core.lists.hand_ins import PupilName, Typed
from game.core.rng import Seed
from game.core.saves.codec import Count, require
from game.core.tiles.row import Tiles
from game.study.rules.aims import AIMS, AimName, AimRow
from game.study.rules.purposes import MODES, SittingMode
from game.study.rules.questions import Kind

MOST_QUESTIONS = 2000
KNOWN_ALREADY = "known"  # the answer to meeting a word, when "I know this" is taken on trust

Queue = list[tuple[str, Kind]]  # of words, each with the kind of its question


class FirstTry(NamedTuple):
    grade: Grade
    answer: str


class Undo(NamedTuple):
    """This is what it takes to go back to the moment before an answer."""

    at: Count  # the question's index
    queue: Annotated[tuple[tuple[Term, Kind], ...], range(1, MOST_QUESTIONS + 1)]
    word_ms: Count
    before: Standing

    @property
    def word(self) -> str:
        return self.queue[0][0]


@dataclass(frozen=True)
class Sitting:
    """Question N asks `words[N]` as `kinds[N]`. It was given `answers[N]`, and `grades[N]`."""

    seed: Seed
    words: Annotated[tuple[Term, ...], range(MOST_QUESTIONS + 1)]
    tiles: Tiles | None = None  # of a question on the dial
    index: Count = 0
    wrong_rows: Count = 0  # of this question; or typed words that were real, but not the one meant
    grades: tuple[Grade | None, ...] = ()  # none for meeting a word
    word_ms: Count = 0
    is_ended: bool = False
    kinds: tuple[Kind, ...] = ()
    answers: tuple[Typed, ...] = ()  # what was typed, or the number of the option picked
    purpose: Annotated[str, lambda purpose: purpose in MODES] = "review"
    course: str = ""  # the name of what is being studied
    dealt_on: Day = 0
    pupil: PupilName = ""
    saw_words: bool = False  # a word to be heard was shown instead
    aim: AimName | None = None  # Review and a test have none, and nor had the second release.
    checks: tuple[Term, ...] = ()  # words sorted as known, which have their spot check here
    others: Annotated[tuple[Term, ...], range(5)] = ()  # whose options this question offers
    undo: Undo | None = None

    def __post_init__(self) -> None:
        # A review saved by the first release is all on the dial, and has neither of these.
        object.__setattr__(self, "kinds", self.kinds or (Kind.DIAL,) * len(self.words))
        object.__setattr__(self, "answers", self.answers or ("",) * len(self.grades))
        require(
            len(self.kinds) == len(self.words) >= len(self.grades) == len(self.answers)
            and len(self.grades) - self.index in (0, 1),
            "has grades that do not match its words",
        )
        require(
            self.tiles is None or self.words[self.index : self.index + 1] == (self.tiles.word,),
            "has tiles that do not match its words",
        )

    @property
    def is_finished(self) -> bool:
        return self.is_ended or len(self.grades) == len(self.words)

    @property
    def score(self) -> int:
        """The score is the number of words that were right at the first try."""
        return sum(1 for each in self.first_tries.values() if each.grade >= Grade.GOOD)

    @property
    def day(self) -> None:
        return None

    @property
    def word(self) -> str:
        return self.words[self.index]

    @property
    def kind(self) -> Kind:
        return self.kinds[self.index]

    @property
    def is_graded(self) -> bool:
        return len(self.grades) > self.index

    @property
    def is_wrong(self) -> bool:
        """A full row of tiles that has no grade is not the word."""
        return self.tiles is not None and self.tiles.is_full and not self.is_graded

    @property
    def can_hint(self) -> bool:
        tiles = self.tiles
        return tiles is not None and not self.is_graded and len(tiles.hinted) < len(tiles.word) // 2

    @property
    def can_undo(self) -> bool:
        return self.undo is not None and self.undo.at < len(self.grades) and not self.is_ended

    @property
    def aim_row(self) -> AimRow:
        return AIMS[self.aim or "both"]

    @property
    def mode(self) -> SittingMode:
        return MODES[self.purpose]

    @property
    def queue(self) -> Queue:
        """The queue holds the questions that have no answer yet."""
        return list(zip(self.words, self.kinds, strict=True))[len(self.grades) :]

    def with_queue(self, queue: Queue) -> Self:
        done = len(self.grades)
        words = (*self.words[:done], *(word for word, _ in queue))
        return replace(self, words=words, kinds=(*self.kinds[:done], *(kind for _, kind in queue)))

    @property
    def first_tries(self) -> dict[str, FirstTry]:
        tries: dict[str, FirstTry] = {}
        for word, grade, answer in zip(self.words, self.grades, self.answers, strict=False):
            if grade and word not in tries:
                tries[word] = FirstTry(grade, answer)
        return tries

    @property
    def was_first_try(self) -> bool:
        """It is true if the last answer was the first at its word."""
        *earlier, (word, grade) = zip(self.words, self.grades, strict=False)
        return grade is not None and not any(given for other, given in earlier if other == word)

    @property
    def met(self) -> list[str]:
        return self._met_with("")

    @property
    def claimed(self) -> list[str]:
        """These words were sorted as known when they were met."""
        return self._met_with(KNOWN_ALREADY)

    @property
    def learned(self) -> list[str]:
        """These words were new, and have been asked. One that was known already was not new."""
        answered = zip(self.words, self.kinds, self.grades, strict=False)
        proved = {word for word, kind, it in answered if kind is Kind.CLAIM and it is Grade.EASY}
        tried = self.first_tries
        return [word for word in self.met if word in tried and word not in proved]

    def _met_with(self, answer: str) -> list[str]:
        answered = zip(self.words, self.grades, self.answers, strict=False)
        return [word for word, grade, given in answered if not grade and given == answer]
