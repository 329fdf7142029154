"""The riddles as the site serves them, and which one a round gets."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, NamedTuple

from game.core.rng import stable_hash

FILE = "scramble/riddles.json"
LONGEST_RIDDLE = 160
ANSWER_LETTERS = range(6, 15)
DAYS_UNSPOILED = 30  # Free play keeps off the riddles of the dailies to come.

Letters = frozenset[tuple[str, int]]


def is_answer(text: str) -> bool:
    """An answer is in capitals, with a space or a hyphen between its words."""
    is_spelled = re.fullmatch("[A-Z]+(?:[ -][A-Z]+)*", text) is not None
    return is_spelled and len(re.sub("[ -]", "", text)) in ANSWER_LETTERS


def letters_of(words: Iterable[str]) -> Letters:
    """Numbers the repeats of each letter, so that `<=` says whether there are enough of them.

    >>> letters_of(["toot"]) <= letters_of(["otter", "owl"]), letters_of(["oo"]) <= letters_of("o")
    (True, False)
    """
    counts = Counter("".join(words))
    return frozenset((letter, nth) for letter, count in counts.items() for nth in range(count))


class Riddle(NamedTuple):
    """A riddle is known by its answer, so its text may be reworded."""

    text: Annotated[str, range(1, LONGEST_RIDDLE + 1)]
    answer: Annotated[str, is_answer]

    @property
    def words(self) -> list[str]:
        return re.split("[ -]", self.answer.lower())

    @property
    def lengths(self) -> str:
        """Gives the lengths of the answer's words as a crossword does.

        >>> Riddle("What did the tornado take?", "A WHIRL-WIND").lengths
        '1, 5-4'
        """
        return re.sub("[A-Z]+", lambda word: str(len(word[0])), self.answer).replace(" ", ", ")

    def fits(self, dealt: Iterable[str]) -> bool:
        return letters_of(self.words) <= letters_of(dealt)


class Riddles:
    def __init__(self, riddles: Sequence[Riddle], days: Sequence[int | None]) -> None:
        """`days` holds each daily's place in `riddles`, from day 1."""
        self._riddles, self._days = riddles, days
        self._letters = [letters_of(each.words) for each in riddles]

    @classmethod
    def from_json(cls, text: str | bytes) -> "Riddles":
        riddles, days = json.loads(text)
        return cls(list(map(Riddle._make, riddles)), days)

    def to_json(self) -> str:
        return json.dumps([self._riddles, self._days], separators=(",", ":"), ensure_ascii=False)

    def for_day(self, day: int, dealt: Sequence[str]) -> Riddle | None:
        """A day that the table does not reach still gets one, which may have come up lately."""
        listed = self._listed(day)
        return listed if listed and listed.fits(dealt) else self._pick(dealt, day, ())

    def for_free_play(
        self, seed: int, dealt: Sequence[str], seen: Collection[str], today: int
    ) -> Riddle | None:
        """`seen` holds answers. One comes back only when no other fits."""
        coming = map(self._listed, range(today, today + DAYS_UNSPOILED))
        spoilers = {each.answer for each in coming if each}
        return self._pick(dealt, seed, {*seen, *spoilers}) or self._pick(dealt, seed, spoilers)

    def _listed(self, day: int) -> Riddle | None:
        place = self._days[day - 1] if 1 <= day <= len(self._days) else None
        return None if place is None else self._riddles[place]

    def _pick(self, dealt: Sequence[str], seed: int, avoided: Collection[str]) -> Riddle | None:
        held, pairs = letters_of(dealt), zip(self._riddles, self._letters, strict=True)
        fitting = (each for each, needed in pairs if needed <= held and each.answer not in avoided)
        return min(fitting, key=lambda each: stable_hash(f"{seed} {each.answer}"), default=None)
