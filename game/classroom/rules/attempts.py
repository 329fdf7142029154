"""Answers are marked here, and not taken as marked from the pupil's device."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.classroom.rules.capitals import marked_with_capitals
from game.classroom.rules.rosters import NO_NAME, Pupil, Register
from game.core.lists.hand_ins import HandIn
from game.core.words import Words
from game.core.words.letters import fold
from game.study.rules.marking import spelling


class Attempt(NamedTuple):
    test: HandIn
    name: str  # the pupil's in the class, or else as it was typed
    owner: Pupil | None
    number: int  # A retake is the second.
    missed: frozenset[str]
    counts: bool  # It is the pupil's first in which no word was shown.

    @property
    def right(self) -> int:
        return len(self.test.tries) - len(self.missed)

    @property
    def score(self) -> str:
        return f"{self.right}/{len(self.test.tries)}"


def attempts_at(tests: Sequence[HandIn], register: Register, words: Words) -> list[Attempt]:
    """Marks the tests of one list. They come by pupil, and each pupil's by date."""
    by_pupil: dict[object, list[HandIn]] = defaultdict(list)
    for test in sorted(tests, key=lambda test: test.taken):
        by_pupil[register.owner(test) or test.pupil.casefold() or test.identity].append(test)
    papers = {(test.written, test.capitals) for test in tests}
    strict = {paper: marked_with_capitals(*paper, words) for paper in papers}
    attempts = []
    for own in by_pupil.values():
        owner = register.owner(own[0])
        name = owner.name if owner else own[0].pupil or NO_NAME
        counted = next((test for test in own if not test.saw_words), None)
        for number, test in enumerate(own, start=1):
            missed = _missed(test, strict[test.written, test.capitals])
            attempts.append(Attempt(test, name, owner, number, missed, test is counted))
    return sorted(attempts, key=lambda attempt: fold(attempt.name))


def average(attempts: Iterable[Attempt]) -> str:
    """Gives the share of words that were right, in the attempts that count."""
    counted = [each for each in attempts if each.counts]
    asked = sum(len(each.test.tries) for each in counted)
    return f"{sum(each.right for each in counted) / asked:.0%}" if asked else "–"


def _missed(test: HandIn, strict: set[str]) -> frozenset[str]:
    def differs(written: str, typed: str) -> bool:
        capitals = written in strict
        return spelling(typed, with_capitals=capitals) != spelling(written, with_capitals=capitals)

    return frozenset(it for it, typed in test.tries if typed != it and differs(it, typed))
