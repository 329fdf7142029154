"""The decks are translated into these languages, each in `words/translations/CODE.csv`."""

from collections.abc import Iterable
from typing import NamedTuple

# For each word, a text for each of its senses in turn. A sense that no deck teaches has none.
Translations = dict[str, list[str]]


class Language(NamedTuple):
    name: str  # as its speakers write it
    scripts: str = "LATIN"  # the words with which Unicode's names for its letters begin
    direction: str = "ltr"


LANGUAGES = {
    "es": Language("Español"),
    "pt": Language("Português"),
    "fr": Language("Français"),
    "zh": Language("简体中文", "CJK"),
    "ja": Language("日本語", "CJK HIRAGANA KATAKANA IDEOGRAPHIC"),
    "ar": Language("العربية", "ARABIC", "rtl"),
}


def translations_file(code: str) -> str:
    return f"translations/{code}.json"


def suggested_language(preferred: Iterable[str]) -> str:
    """Gives the first of a browser's languages that we have, or an empty text.

    >>> suggested_language(["en-GB", "pt-BR", "es"]), suggested_language(["de"])
    ('pt', '')
    """
    codes = (tag.partition("-")[0].lower() for tag in preferred)
    return next((code for code in codes if code in LANGUAGES), "")
