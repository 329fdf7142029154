"""What one entry must be, whether it is in the pack or asking to join."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from game.core.words import Words
from game.core.words.pack import COUNTRIES, Entry
from game.core.words.stems import giveaways, leaks
from tools.words.data import dictionary_files
from tools.words.pack_files import COLUMNS, Placed
from tools.words.tables import Place

WORD = re.compile(r"[a-z]{4,9}")
PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
LONGEST = {"definition": 140, "clue": 140, "example": 200}
# A spreadsheet would run a cell that began with = + - or @.
SENTENCE_START = re.compile(r"[\w'\"‘“(]")


class EntryRules:
    def __init__(self, topics: Collection[str], taken: Iterable[Placed] = ()) -> None:
        words = _working_words()
        self._dictionary, self._denied = words.dictionary, words.denied
        self._topics = topics
        self._taken = {entry.word: place for place, entry in taken}

    def take(self, place: Place, entry: Entry) -> None:
        """From now on, another entry for this word is a duplicate."""
        self._taken.setdefault(entry.word, place)

    def faults(self, entry: Entry) -> list[str]:
        missing = [f"has no {name}" for name in COLUMNS if not getattr(entry, name)]
        return missing or [*self._of_word(entry), *self._of_labels(entry), *self._of_text(entry)]

    def _of_word(self, entry: Entry) -> Iterator[str]:
        if not WORD.fullmatch(entry.word):
            yield f"has the wrong length or letters: {len(entry.word)} characters, not 4-9 of a-z"
        elif entry.word in self._denied:
            yield "is a denied word"
        elif entry.word not in self._dictionary and COUNTRIES not in entry.topics:
            yield "is not in the dictionary"
        if entry.word in self._taken:
            yield f"is a duplicate of {self._taken[entry.word]}"

    def _of_labels(self, entry: Entry) -> Iterator[str]:
        if entry.pos not in PARTS_OF_SPEECH:
            yield f"has the part of speech {entry.pos!r}, not one of {', '.join(PARTS_OF_SPEECH)}"
        for topic in entry.topics:
            if topic not in self._topics:
                yield f"has the unknown topic {topic!r}"

    def _of_text(self, entry: Entry) -> Iterator[str]:
        for name, longest in LONGEST.items():
            yield from (f"its {name} {f}" for f in sentence_faults(getattr(entry, name), longest))
        for name in ("definition", "clue"):
            if found := giveaways(entry.word, getattr(entry, name)):
                yield f"its {name} leaks the word through {found[0]!r}"
        if not leaks(entry.word, entry.example):
            yield "its example does not use the word"
        if _tokens(entry.clue) == _tokens(entry.definition):
            yield "its clue repeats the definition"


def sentence_faults(text: str, longest: int) -> Iterator[str]:
    if len(text) > longest:
        yield f"is too long: {len(text)} characters, over {longest}"
    if not text.isprintable() or "\ufffd" in text:
        yield "holds a damaged or invisible character"
    if not SENTENCE_START.match(text):
        yield f"starts with {text[0]!r}, not a word"
    if any(token in _working_words().denied for token in _tokens(text)):
        yield "holds a denied word"


@cache
def _working_words() -> Words:
    return Words(dictionary_files().__getitem__)


def _tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
