"""Whatever the file, its words become the same table, which the list reader then reads."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.lists.entries import MOST_WORDS, plain_form
from game.core.lists.sheets import SheetError, write_rows
from game.core.words.vocabulary import Vocabulary


class Card(NamedTuple):
    word: str
    meaning: str = ""
    example: str = ""
    group: str = ""


def as_table(cards: Sequence[Card]) -> str:
    """A column that would be empty is left out.

    >>> as_table([Card("wan", group="Emma")])
    'word\\tgroup\\nwan\\tEmma'
    """
    if not cards:
        raise SheetError("There are no English words in this file.")
    used = [at for at in range(len(Card._fields)) if any(card[at] for card in cards)]
    rows = ([row[at] for at in used] for row in (Card._fields, *cards))
    return write_rows(rows, "\t").rstrip("\n")


def newest(cards: Sequence[Card]) -> tuple[Sequence[Card], tuple[str, ...]]:
    """A Kindle's file cannot be split, so a list takes what it has room for, with a doubt."""
    doubt = f"Of {len(cards):,} words, only the newest {MOST_WORDS:,} are read."
    return cards[-MOST_WORDS:], (doubt,) if len(cards) > MOST_WORDS else ()


def base_form(written: str, vocabulary: Vocabulary) -> str:
    """A word that we lack, or a phrase, stays as it is."""
    usage = vocabulary.usage(plain_form(written).removesuffix("'s"))
    return usage.base if usage else written
