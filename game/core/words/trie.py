"""The dictionary: a minimised trie, read straight from its packed bytes.

The bytes are a table of edges: first a little-endian 32-bit *node* for each, then a letter for
each. Edge 0 leads to the root. A node describes itself:

    bits 8-31  where its own edges start     bit 2     an everyday word lies further on
    bits 3-7   how many edges it has         bits 0-1  the `Level` of the word ending here, or 0
"""

from collections.abc import Iterator
from enum import IntEnum

LEVEL_BITS = 0b11
LEADS_TO_EVERYDAY = 0b100
COUNT_SHIFT = 3
COUNT_BITS = 0b11111
START_SHIFT = 8


class Level(IntEnum):
    """How widely a word is known. Only everyday words are counted on boards or suggested."""

    EVERYDAY = 1
    FAMILIAR = 2
    OBSCURE = 3


class Trie:
    def __init__(self, packed: bytes) -> None:
        table_size = len(packed) // 5 * 4
        self.nodes = memoryview(packed)[:table_size].cast("I")
        self.letters = packed[table_size:].decode("ascii")
        self.root: int = self.nodes[0]

    def follow(self, node: int, letters: str) -> int:
        """The node that these letters lead to from `node`, or 0 if no word goes that way."""
        for letter in letters:
            start = node >> START_SHIFT
            edge = self.letters.find(letter, start, start + (node >> COUNT_SHIFT & COUNT_BITS))
            if edge < 0:
                return 0
            node = self.nodes[edge]
        return node

    def level(self, word: str) -> Level | None:
        bits = self.follow(self.root, word) & LEVEL_BITS
        return Level(bits) if bits else None

    def is_everyday(self, word: str) -> bool:
        return self.level(word) is Level.EVERYDAY

    def has_prefix(self, prefix: str) -> bool:
        return self.follow(self.root, prefix) != 0

    def __contains__(self, word: str) -> bool:
        return self.level(word) is not None

    def __iter__(self) -> Iterator[str]:
        return self._words_below(self.root, "")

    def _words_below(self, node: int, prefix: str) -> Iterator[str]:
        if node & LEVEL_BITS:
            yield prefix
        start = node >> START_SHIFT
        for edge in range(start, start + (node >> COUNT_SHIFT & COUNT_BITS)):
            yield from self._words_below(self.nodes[edge], prefix + self.letters[edge])
