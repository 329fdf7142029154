"""One player on one device: all that a game reads and changes, with no browser in it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from game.core.dailies.days import Moment
from game.core.learning.courses import is_studied
from game.core.learning.lessons import Learned, Lesson, Met, Missed, Reviewed
from game.core.learning.lexicon import Lexicon, Record
from game.core.learning.repetition import Grade, reviewed, tier
from game.core.saves.keys import SaveKey, union
from game.core.saves.store import Store
from game.core.words import Words


class Clock(Protocol):
    """In the page this is `game.browser.clock`, and tests have a fake one."""

    def now(self) -> int:
        """Gives the seconds since 1970."""

    def today(self) -> int:
        """Gives the number of the player's local day."""

    def ticks(self) -> int:
        """Gives the milliseconds on a clock that nobody can set."""

    def after(self, ms: int, callback: Callable[[], None]) -> int: ...
    def cancel(self, number: int) -> None: ...


class Answer(NamedTuple):
    """A review that has yet to reach the schedule."""

    word: str
    grade: Grade
    given: Moment


ANSWERS: SaveKey[tuple[Answer, ...]] = SaveKey(
    "review:answers", "review answers", tuple[Answer, ...], (), union
)


class Profile:
    def __init__(self, store: Store, words: Words, clock: Clock) -> None:
        self.store, self.words, self.clock = store, words, clock
        self.lexicon = Lexicon(store)
        self.on_learned: Callable[[], object] = lambda: None
        # Called when answers wait for `fsrs`. Whoever loads it then calls `schedule_answers`.
        self.on_scheduler_needed: Callable[[], object] = lambda: None

    def apply(self, lesson: Lesson, source: str) -> None:
        now = self.clock.now()
        match lesson:
            case Learned(word, shaky, meaning):
                self.lexicon.learn(word, source, now, shaky=shaky, meaning=meaning)
                self.on_learned()
            case Met(word):
                self.lexicon.meet(word, source, now)
                self.on_learned()
            case Missed(word, listed, meaning) if listed or self._is_worth_learning(word):
                self.lexicon.keep(word, source, now, meaning=meaning)
            case Missed(word):
                self.lexicon.miss(word)
            case Reviewed(word, grade):
                self.store.update(ANSWERS, lambda answers: (*answers, Answer(word, grade, now)))
                self.schedule_answers()

    def schedule_answers(self) -> None:
        """Answers are stored until then, so that closing the tab first loses none."""
        try:
            for answer in self.store.read(ANSWERS):
                self.lexicon.change(answer.word, partial(_answered, answer))
        except ModuleNotFoundError:
            self.on_scheduler_needed()
        else:
            self.store.write(ANSWERS, ())

    def _is_worth_learning(self, word: str) -> bool:
        return tier(word, self.words) != "common" or is_studied(word, self.store, self.words)


def _answered(answer: Answer, record: Record) -> Record:
    """An import may bring back an answer that has been counted already."""
    is_counted = record.is_reviewed and record.memory and record.memory.seen == answer.given
    return record if is_counted else reviewed(record, answer.grade, answer.given)
