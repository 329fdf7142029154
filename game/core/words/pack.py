"""The word pack: the words that the games deal, with the text that teaches them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

Rarity = Literal["common", "uncommon", "rare"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
COUNTRIES = "countries"  # the one topic whose words need not be in the dictionary


class Entry(NamedTuple):
    word: str
    rarity: Rarity
    topics: Sequence[str]
    pos: str
    definition: str
    clue: str
    example: str


class Pack:
    def __init__(self, entries: Iterable[Entry], aliases: Mapping[str, Sequence[str]]) -> None:
        self.entries = tuple(entries)
        self.aliases = aliases  # every topic, with the other names that players give it
        self._by_word = {entry.word: entry for entry in self.entries}

    def get(self, word: str) -> Entry | None:
        return self._by_word.get(word)

    def to_json(self) -> str:
        return json.dumps([self.entries, self.aliases], separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> "Pack":
        rows, aliases = json.loads(text)
        return cls(map(Entry._make, rows), aliases)
