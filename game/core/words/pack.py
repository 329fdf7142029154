"""The word pack: the words that the games deal, with the text that teaches them.

The text is most of its weight and no first tile needs it, so it is a file of its own.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

Rarity = Literal["common", "uncommon", "rare"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
COUNTRIES = "countries"  # the one topic whose words need not be in the dictionary
PACK_TEXT = "pack/text.json"


class Entry(NamedTuple):
    word: str
    rarity: Rarity
    topics: Sequence[str]
    pos: str
    definition: str = ""
    clue: str = ""
    example: str = ""


class Pack:
    def __init__(self, entries: Iterable[Entry], aliases: Mapping[str, Sequence[str]]) -> None:
        self.aliases = aliases  # every topic, with the other names that players give it
        self._hold(entries)

    def get(self, word: str) -> Entry | None:
        return self._by_word.get(word)

    @property
    def has_text(self) -> bool:
        return bool(self.entries[0].definition)

    def add_text(self, data: bytes) -> None:
        """Completes the entries from the file `PACK_TEXT`."""
        texts = zip(self.entries, *json.loads(data), strict=True)
        self._hold(Entry(e.word, e.rarity, e.topics, e.pos, *text) for e, *text in texts)

    def to_json(self) -> str:
        """This leaves out the text. Both files are stored by columns, which compress better."""
        words = " ".join(entry.word for entry in self.entries)
        return _compact([words, self._columns("rarity", "topics", "pos"), self.aliases])

    def text_to_json(self) -> str:
        return _compact(self._columns("definition", "clue", "example"))

    @classmethod
    def from_json(cls, text: str | bytes) -> "Pack":
        words, columns, aliases = json.loads(text)
        return cls(map(Entry, words.split(), *columns), aliases)

    def _hold(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(entries)
        self._by_word = {entry.word: entry for entry in self.entries}

    def _columns(self, *names: str) -> list[list[object]]:
        return [[getattr(entry, name) for entry in self.entries] for name in names]


def words_in(text: str | bytes) -> list[str]:
    """Gives only the words of what `Pack.to_json` wrote."""
    return str(json.loads(text)[0]).split()


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
