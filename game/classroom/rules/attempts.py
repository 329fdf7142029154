"""Answers are marked here, and not taken as marked from the pupil's device."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from game.classroom.rules.capitals import marked_with_capitals
from game.classroom.rules.rosters import NO_NAME, Pupil, Register
from game.core.lists.hand_ins import HandIn
from game.core.lists.results import Results
from game.core.words import Words
from game.core.words.letters import fold
from game.study.rules.marking import spelling

LEAST_LIKENESS = 0.8  # of a typo to its correction

Tries = tuple[tuple[str, str], ...]


class Attempt(NamedTuple):
    test: HandIn
    name: str  # the pupil's in the class, or else as it was typed
    owner: Pupil | None
    number: int  # A retake is the second.
    tries: Tries  # each spelling as the list has it now, and what was typed
    missed: frozenset[str]
    counts: bool  # It is the pupil's first in which no word was shown.

    @property
    def right(self) -> int:
        return len(self.tries) - len(self.missed)

    @property
    def score(self) -> str:
        return f"{self.right}/{len(self.tries)}"


def attempts_at(week: Results, register: Register, words: Words) -> list[Attempt]:
    """Marks the tests of one list. They come by pupil, and each pupil's by date."""
    by_pupil: dict[object, list[HandIn]] = defaultdict(list)
    for test in sorted(week.tests, key=lambda test: test.taken):
        by_pupil[register.owner(test) or test.pupil.casefold() or test.identity].append(test)
    papers = {(test.written, test.capitals) for test in week.tests}
    keys = {asked: corrected(asked, week.spellings, words) for asked, _ in papers}
    strict = {(it, choice): marked_with_capitals(keys[it], choice, words) for it, choice in papers}
    attempts = []
    for own in by_pupil.values():
        owner = register.owner(own[0])
        name = owner.name if owner else own[0].pupil or NO_NAME
        counted = next((test for test in own if not test.saw_words), None)
        for number, test in enumerate(own, start=1):
            asked, typed = zip(*test.tries, strict=True)
            tries = tuple(zip(keys[asked], typed, strict=True))
            missed = _missed(tries, strict[asked, test.capitals])
            attempts.append(Attempt(test, name, owner, number, tries, missed, test is counted))
    return sorted(attempts, key=lambda attempt: fold(attempt.name))


def corrected(asked: Sequence[str], spellings: Sequence[str], words: Words) -> list[str]:
    """A typo gives way to the like spelling that took its place in the list.

    A word of the dictionary stays, as AFFECT does when the teacher has swapped it for EFFECT.
    """
    new, key = [each for each in spellings if each not in asked], list(asked)
    for at, written in enumerate(asked if new else ()):
        if written not in spellings and re.sub(r"\W", "", fold(written)) not in words.dictionary:
            for correction in get_close_matches(written, new, n=1, cutoff=LEAST_LIKENESS):
                key[at] = correction
                new.remove(correction)
    return key


def average(attempts: Iterable[Attempt]) -> str:
    """Gives the share of words that were right, in the attempts that count."""
    counted = [each for each in attempts if each.counts]
    asked = sum(len(each.tries) for each in counted)
    return f"{sum(each.right for each in counted) / asked:.0%}" if asked else "–"


def _missed(tries: Tries, strict: set[str]) -> frozenset[str]:
    def differs(written: str, typed: str) -> bool:
        capitals = written in strict
        return spelling(typed, with_capitals=capitals) != spelling(written, with_capitals=capitals)

    return frozenset(it for it, typed in tries if typed != it and differs(it, typed))
