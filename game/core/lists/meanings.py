"""What the lists on this device say that a word means.

Nothing is copied from them, so a meaning follows an edit and goes with its list.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.lists.wordlists import LISTS, Lists
from game.core.saves.store import Store


class ListedMeaning(NamedTuple):
    list_name: str
    meaning: str
    example: str


Index = Mapping[str, tuple[ListedMeaning, ...]]

# The store gives the very same object until the lists change.
_indexed: tuple[Lists, Index] = ({}, {})


def listed_meanings(store: Store) -> Index:
    """By word, for the entries that have a meaning."""
    global _indexed
    lists = store.read(LISTS)
    if lists is not _indexed[0]:
        index: dict[str, tuple[ListedMeaning, ...]] = {}
        for name, entries in lists.values():
            for entry in entries:
                if entry.meaning:
                    listed = ListedMeaning(name, entry.meaning, entry.example)
                    index[entry.word] = (*index.get(entry.word, ()), listed)
        _indexed = lists, index
    return _indexed[1]
