"""One entry of a list: how it is written, the word that it stands for, and what it may hold."""

import re
from typing import Annotated, NamedTuple

from game.core.words import Words
from game.core.words.letters import fold, is_letters

MOST_WORDS = 10_000
LONGEST_WORD = 40
LONGEST_MEANING = 300
TILE_COUNTS = range(3, 13)

PLAIN_PUNCTUATION = str.maketrans("’‘ʼ`´‐‑", "'''''--")
# The denied words that are built on these have no innocent sense.
_OBSCENE = re.compile(
    "fuck|shit|shat|cunt|twat|wank|ji[sz]|[sl]ho[lu]e|arse|blowjob|handjob|rimjob|gangbang|milf"
    "|cocks?[tu]|dickh|dildo|piss|poon|quim|schlong|slut|titt[iy]|bollock|douchebag|^cum|[bdt]ass$"
)


def plain_form(written: str) -> str:
    """Lower case, with accents folded and one kind of apostrophe and hyphen.

    >>> plain_form("They’re"), plain_form("Café")
    ("they're", 'cafe')
    """
    return fold(written if written.isascii() else written.translate(PLAIN_PUNCTUATION))


def stray_character(written: str) -> str:
    """The first character that has no place in a word or phrase, or ""."""
    found = re.search(r"[^a-z'. -]", plain_form(written))
    return found[0] if found else ""


def is_written_form(text: str) -> bool:
    return len(text) <= LONGEST_WORD and any(map(str.isalpha, text)) and not stray_character(text)


def fits_tiles(word: str) -> bool:
    return len(word) in TILE_COUNTS and is_letters(word)


def is_barred(word: str, words: Words) -> bool:
    """Whether a word is a slur or an obscenity. A list may hold other denied words, like COCK."""
    return any(
        part in words.denied and (part not in words.dictionary or _OBSCENE.search(part))
        for part in re.findall("[a-z]+", word)
    )


Written = Annotated[str, is_written_form]


class ListWord(NamedTuple):
    written: Written
    meaning: Annotated[str, range(LONGEST_MEANING + 1)] = ""
    example: Annotated[str, range(LONGEST_MEANING + 1)] = ""

    @property
    def word(self) -> str:
        return plain_form(self.written)

    @property
    def spelling(self) -> str:
        """A list holds each once. It keeps the accents, since AÑO and ANO are two words."""
        return self.written.translate(PLAIN_PUNCTUATION).lower()

    @property
    def fits_tiles(self) -> bool:
        return fits_tiles(self.word)
