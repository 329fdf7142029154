"""A deck's file holds what it teaches of each word, in British spelling, and any units."""

import json
from typing import NamedTuple

from game.core.words.definitions import Sense


class Taught(NamedTuple):
    """A deck teaches one sense of a word, which need not be the usual one."""

    pos: str
    definition: str
    example: str
    ipa: str
    gap: str  # a sentence that fixes the word, which is marked: "At last the storm [abated]."
    synonyms: list[str]  # other words of the deck

    @property
    def sense(self) -> Sense:
        return Sense(self.pos, self.definition, self.example, self.ipa)


class Unit(NamedTuple):
    level: str  # of the Common European Framework, such as "A2"
    title: str
    words: list[str]


class DeckText(NamedTuple):
    taught: dict[str, Taught]  # in the order of teaching
    units: list[Unit]

    @classmethod
    def from_json(cls, data: bytes) -> "DeckText":
        taught, units = json.loads(data)
        return cls({word: Taught(*row) for word, row in taught.items()}, [*map(Unit._make, units)])


def unmarked(gap: str) -> str:
    return gap.replace("[", "").replace("]", "")
