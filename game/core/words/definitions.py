"""Meanings and pronunciations, in shards that are loaded when they are first asked for.

A shard is a JSON object with one word on each line, so that a look-up parses only that line:

    "walk":["wɔk",["v","to go on foot","We walk to school."],["n","a trip on foot"]],
    "walked":["wɔkt","d2"],

The word's usual pronunciation comes first, and then its senses. A sense is a part of speech (a
capital if the sense is WordNet's), a gloss, perhaps its examples apart by `|`, and its own
pronunciation if that differs. A string in its place is a form of another word: which form, how
many letters to take off, and what to add to get its base. Its own pronunciation may follow a
slash. It is explained by a line such as `walk:v`, or else by the first sense of its base with that
part of speech. A line such as `"color:spelling":["colour","british"]` names another spelling.
"""

import json
from bisect import bisect_right
from typing import Literal, NamedTuple

from game.core.words.spellings import OtherSpelling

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
MOST_SENSES = 3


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
    "a adn alp anu asl bad beg bli bre byr cas chi cli com cons coo cov cut deg dew dit dre eit "
    "enu exf fax fli fri geo gre hao hid hus in inh inw kas lav liv mah mec mio mou nei num orf "
    "pah peb phr po pri pru que red ren rho saf scu sev sin sod spo sto sud syp tep tip tre unb "
    "unm van vy wik "
)
SHARD_STARTS = _STARTS.split()

Line = list[str | list[str]]
Source = Literal["own", "wordnet"]


class Meaning(NamedTuple):
    """A meaning is a word's first sense, for where there is room for only one line."""

    pos: str
    text: str


class Sense(NamedTuple):
    pos: str
    definition: str
    example: str = ""
    ipa: str = ""  # American, and as the word is said in this sense


class FullSense(NamedTuple):
    sense: Sense
    examples: list[str]  # The sense's own comes first.
    source: Source


def shard_of(word: str) -> str:
    """Names the data file that holds the word's meaning, if any does."""
    start = SHARD_STARTS[max(0, bisect_right(SHARD_STARTS, word) - 1)]
    return f"definitions/{start}.json"


SHARDS = tuple(map(shard_of, SHARD_STARTS))


class Shard:
    def __init__(self, data: bytes) -> None:
        self._data = data

    def senses(self, word: str) -> tuple[Sense, ...]:
        """The sense that people mean most often comes first."""
        return tuple(each.sense for each in self.full_senses(word))

    def full_senses(self, word: str) -> tuple[FullSense, ...]:
        usual, *items = self._line(word) if ":" not in word else [""]
        return tuple(
            self._form(word, item, str(usual))
            if isinstance(item, str)
            else _sense(item, str(usual))
            for item in items
        )

    def meaning(self, word: str) -> Meaning | None:
        return next((Meaning(sense.pos, sense.definition) for sense in self.senses(word)), None)

    def ipa(self, word: str) -> str:
        """Gives how the word is usually said, or an empty text if that is not known."""
        return str(self._line(word)[0])

    def other_spelling(self, word: str) -> OtherSpelling | None:
        line = self._line(f"{word}:spelling")
        return OtherSpelling._make(line) if line[0] else None

    def _form(self, word: str, code: str, usual: str) -> FullSense:
        code, differs, ipa = code.partition("/")
        form, base = FORMS[code[0]], word[: len(word) - int(code[1], 16)] + code[2:]
        items = self._line(f"{base}:{form.pos}") + self._line(base)
        senses = (item for item in items if isinstance(item, list))
        pos, gloss, *_ = next(item for item in senses if item[0].lower() == form.pos)
        explained = [pos, f"{form.name} of {base}: {gloss}"]
        return _sense(explained, ipa if differs else usual)

    def _line(self, key: str) -> Line:
        label = f"\n{json.dumps(key)}:".encode()
        start = self._data.find(label)
        if start < 0:
            return [""]
        value = self._data[start + len(label) : self._data.index(b"\n", start + 1)]
        line: Line = json.loads(value.rstrip(b","))
        return line


def sentence(gloss: str) -> str:
    return gloss[0].upper() + gloss[1:] + ("" if gloss.endswith((".", "?", "!")) else ".")


def _sense(item: list[str], usual: str) -> FullSense:
    pos, gloss, examples, ipa = item + ["", "", "", usual][len(item) :]
    sense = Sense(PARTS_OF_SPEECH[pos.lower()], sentence(gloss), examples.partition("|")[0], ipa)
    source: Source = "own" if pos.islower() else "wordnet"
    return FullSense(sense, examples.split("|") if examples else [], source)
