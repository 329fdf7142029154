"""Turns what people type into what tiles show: the letters a to z."""

import unicodedata
from typing import Annotated

_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """Gives the text in lower case, with its accents removed."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    return "".join(part for part in parts if not unicodedata.combining(part))


def is_letters(text: str) -> bool:
    return text.isascii() and text.isalpha() and text.islower()


def is_word(text: str) -> bool:
    return 3 <= len(text) <= 16 and is_letters(text)


Word = Annotated[str, is_word]
