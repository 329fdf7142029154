"""Meanings for the whole dictionary, in shards that are loaded when they are first asked for.

A shard is a JSON array of two objects:

    senses   {"walk": "vuse one's feet…", "walk n": "nthe act of…"}
             The first letter is the part of speech. A second sense is there for inflections.
    forms    {"walked": "d2", "mice": "s3ouse"}
             Which form it is, how many letters to take off, and what to add to get its base.
"""

import json
from bisect import bisect_right
from typing import NamedTuple

PARTS_OF_SPEECH = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "pronoun",
    "o": "preposition",
    "c": "conjunction",
    "d": "determiner",
    "i": "interjection",
}


class Form(NamedTuple):
    name: str
    pos: str  # a key of PARTS_OF_SPEECH


FORMS = {
    "s": Form("plural", "n"),
    "z": Form("present tense", "v"),
    "d": Form("past tense", "v"),
    "n": Form("past participle", "v"),
    "g": Form("present participle", "v"),
    "r": Form("comparative", "a"),
    "t": Form("superlative", "a"),
}

# Where each shard starts, chosen to make them alike in size.
_STARTS = (
    "a am ar b bi br c ce cl com cor d dem dis e ep f fl g gr h ho in int l m me mo n o p pe po "
    "pri r rem s se sk sq su t to u uns w"
)
SHARD_STARTS = _STARTS.split()


class Meaning(NamedTuple):
    pos: str
    text: str


def shard_of(word: str) -> str:
    """The name of the data file that holds the word's meaning, if any does."""
    start = SHARD_STARTS[max(0, bisect_right(SHARD_STARTS, word) - 1)]
    return f"definitions/{start}.json"


SHARDS = tuple(map(shard_of, SHARD_STARTS))


class Shard:
    def __init__(self, data: bytes) -> None:
        self._senses: dict[str, str]
        self._forms: dict[str, str]
        self._senses, self._forms = json.loads(data)

    def meaning(self, word: str) -> Meaning | None:
        if word in self._forms:
            form, base, sense = self._inflection(word)
            text = f"{form.name.capitalize()} of {base}: {sense[1:]}."
        elif word.isalpha() and word in self._senses:
            sense = self._senses[word]
            text = f"{sense[1].upper()}{sense[2:]}."
        else:
            return None
        return Meaning(PARTS_OF_SPEECH[sense[0]], text)

    def _inflection(self, word: str) -> tuple[Form, str, str]:
        code = self._forms[word]
        form, base = FORMS[code[0]], word[: len(word) - int(code[1], 16)] + code[2:]
        return form, base, self._senses.get(f"{base} {form.pos}") or self._senses[base]
