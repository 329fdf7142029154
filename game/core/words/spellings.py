"""Some words have two spellings. Our text is British, and a table turns it into American."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

AMERICAN_FILE = "spellings/american.json"

Spelling = Literal["british", "american"]
Respellings = Mapping[str, str]  # each word in lower case, with what takes its place


class OtherSpelling(NamedTuple):
    word: str
    kind: Spelling | Literal["variant"]  # A variant belongs to neither country.


def respell(text: str, respellings: Respellings | None) -> str:
    """Replaces whole words, and keeps a first capital.

    >>> respell("Grey is a colour.", {"grey": "gray", "colour": "color"})
    'Gray is a color.'
    """

    if not respellings:
        return text

    def respelled(found: re.Match[str]) -> str:
        other = respellings.get(found[0].lower())
        return found[0] if other is None else other.title() if found[0].istitle() else other

    return re.sub("[A-Za-z]+", respelled, text)
