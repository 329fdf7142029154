"""Sorting, filtering and searching the lexicon."""

import re
from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import Literal, NamedTuple

from game.core.learning.lexicon import Record
from game.core.learning.repetition import is_scheduled
from game.core.words import Words
from game.core.words.letters import fold
from game.core.words.pack import RARITIES, Pack
from game.core.words.rarities import Rarities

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
    letters = " ".join(fold(text).split())
    if not letters:
        return items
    in_word = [item for item in items if letters in item[0]]
    in_word.sort(key=lambda item: (item[0] != letters, not item[0].startswith(letters)))
    starts_a_word = re.compile(f"(?<![a-z]){re.escape(letters)}").search
    return in_word + [
        (word, record)
        for word, record in items
        if letters in (meaning := fold(meanings.get(word, "")))
        and letters not in word
        and starts_a_word(meaning)
    ]


def topics_of(items: Iterable[Item], pack: Pack) -> list[str]:
    entries = (pack.get(word) for word, _ in items)
    return sorted({topic for entry in entries if entry for topic in entry.topics})
