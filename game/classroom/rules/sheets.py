"""These are the puzzles of a list's printouts. Each is seeded, so that its key stays true."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.core.lists.entries import ListWord
from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.words import Words
from game.core.words.stems import BLANK
from game.study.rules.cards import Card

MOST_WORDS = 200  # on any sheet but the anagrams


class GapLine(NamedTuple):
    text: str  # with one `BLANK`
    answer: str


def anagram_order(entries: Sequence[ListWord]) -> list[ListWord]:
    return Rng.of("worksheet", *dict.fromkeys(each.word for each in entries)).shuffled(entries)


def anagram(word: str, words: Words) -> str:
    """Each word of a phrase is jumbled apart."""
    parts = (re.sub("[^a-z]", "", part) for part in word.split())
    return " ".join(
        jumble.deal(part, Rng.of("worksheet", part), words).letters if len(part) > 1 else part
        for part in parts
    )


def gap_lines(cards: Sequence[Card]) -> list[GapLine]:
    """A word with no sentence to hold a gap is asked by its meaning, or else is left out."""
    lines = []
    for card in Rng.of("gaps", *(card.written for card in cards)).shuffled(cards):
        if gap := card.gap:
            is_plain = gap.form.lower() == card.written.lower()
            lines.append(GapLine(gap.sentence, card.written if is_plain else gap.form))
        elif card.clue:
            lines.append(GapLine(f"{BLANK}: {card.clue}", card.written))
    return lines
