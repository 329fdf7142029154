"""Sorting, filtering and searching the lexicon."""

import re
from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import Literal, NamedTuple

from game.core.learning.lexicon import Record
from game.core.learning.repetition import is_scheduled
from game.core.lists.entries import plain_form
from game.core.lists.typos import meant_by
from game.core.words import Words
from game.core.words.letters import is_word
from game.core.words.pack import RARITIES, Pack
from game.core.words.rarities import Rarities
from game.core.words.slips import slips_of

Item = tuple[str, Record]
Order = Literal["newest", "alphabet", "rarity", "due"]


class Filter(NamedTuple):
    """A field that is left empty lets every word through."""

    game: str = ""
    topic: str = ""
    starred: bool = False


def ordered(
    items: Iterable[Item], order: Order, words: Words, rarities: Rarities | None = None
) -> list[Item]:
    """Ties go from A to Z. Until the rarities have loaded, every word ties for that."""
    ranks: dict[Order, Callable[[str, Record], float]] = {
        "newest": lambda _, record: -record.learned,
        "alphabet": lambda _, __: 0,
        "rarity": lambda word, _: -RARITIES.index(rarities.of(word)) if rarities else 0,
        "due": lambda word, record: record.due if is_scheduled(word, record, words) else inf,
    }
    rank = ranks[order]
    return sorted(items, key=lambda item: (rank(*item), item[0]))


def filtered(items: list[Item], wanted: Filter, pack: Pack) -> list[Item]:
    game, topic, starred = wanted
    on_topic = {entry.word for entry in pack.entries if topic in entry.topics} if topic else ()
    return [
        (word, record)
        for word, record in items
        if (not game or game in record.sources)
        and (not topic or word in on_topic)
        and (not starred or record.starred)
    ]


def searched(items: list[Item], text: str, meanings: Mapping[str, str]) -> list[Item]:
    """Finds the word itself, then words that start so, words that hold it, and meanings.

    In a meaning the text must start a word, so that "sea" does not find every disease.
    """
    letters = " ".join(plain_form(text).split())
    if not letters:
        return items
    in_word = [item for item in items if letters in item[0]]
    in_word.sort(key=lambda item: (item[0] != letters, not item[0].startswith(letters)))
    starts_a_word = re.compile(f"(?<![a-z]){re.escape(letters)}").search
    return in_word + [
        (word, record)
        for word, record in items
        if letters in (meaning := plain_form(meanings.get(word, "")))
        and letters not in word
        and starts_a_word(meaning)
    ]


def near_spelling(text: str, items: Iterable[Item], words: Words) -> str:
    """Gives the word that a typo may mean: one of the player's own, or else the dictionary's."""
    typed = plain_form(text).strip()
    if not is_word(typed) or typed in words.dictionary:
        return ""
    slips = slips_of(typed)
    meant = next((word for word, _ in items if word in slips), "")
    meant = meant or meant_by(typed, words.dictionary)
    return "" if meant in words.denied else meant


def topics_of(items: Iterable[Item], pack: Pack) -> list[str]:
    entries = (pack.get(word) for word, _ in items)
    return sorted({topic for entry in entries if entry for topic in entry.topics})
