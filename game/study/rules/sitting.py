"""A sitting: a queue of questions, and how those so far were answered."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.dailies.days import Day
from game.core.learning.lexicon import Term
from game.core.learning.repetition import Grade
from game.core.rng import Seed
from game.core.saves.codec import Count, require
from game.core.tiles.row import Tiles
from game.study.rules.marking import LONGEST_ANSWER
from game.study.rules.questions import Kind

MOST_QUESTIONS = 2000
LONGEST_PUPIL_NAME = 40

# review    due words on the dial, once each
# study     due words and new ones, where a miss comes back until it is right
# early     as study, but it leaves the schedule alone
# spelling  a list by ear, marked as it goes
# test      a list by ear, once each, and marked at the end
Purpose = Literal["review", "study", "early", "spelling", "test"]
Typed = Annotated[str, range(LONGEST_ANSWER + 1)]


class FirstTry(NamedTuple):
    grade: Grade
    answer: str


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
    purpose: Purpose = "review"
    course: str = ""  # the name of what is being studied
    dealt_on: Day = 0
    pupil: Annotated[str, range(LONGEST_PUPIL_NAME + 1)] = ""
    saw_words: bool = False  # a word to be heard was shown instead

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
        """How many words were right at the first try."""
        return sum(each.grade >= Grade.GOOD for each in self.first_tries.values())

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
        """Whether a full row of tiles is not the word."""
        return self.tiles is not None and self.tiles.is_full and not self.is_graded

    @property
    def can_hint(self) -> bool:
        tiles = self.tiles
        return tiles is not None and not self.is_graded and len(tiles.hinted) < len(tiles.word) // 2

    @property
    def sets_the_schedule(self) -> bool:
        return self.purpose in ("review", "study")

    @property
    def first_tries(self) -> dict[str, FirstTry]:
        tries: dict[str, FirstTry] = {}
        for word, grade, answer in zip(self.words, self.grades, self.answers, strict=False):
            if grade and word not in tries:
                tries[word] = FirstTry(grade, answer)
        return tries

    @property
    def was_first_try(self) -> bool:
        """Whether the last answer was the first at its word."""
        *earlier, (word, grade) = zip(self.words, self.grades, strict=False)
        return grade is not None and not any(given for other, given in earlier if other == word)

    @property
    def met(self) -> list[str]:
        return [word for word, grade in zip(self.words, self.grades, strict=False) if not grade]
