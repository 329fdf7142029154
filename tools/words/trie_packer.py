"""Minimises a word list into the bytes that `game.core.words.trie` reads."""

import struct
from collections.abc import Mapping
from itertools import groupby

from game.core.words.trie import COUNT_SHIFT, LEADS_TO_EVERYDAY, LEVEL_BITS, START_SHIFT, Level

Edges = tuple[tuple[str, int], ...]


def pack_trie(levels: Mapping[str, Level]) -> bytes:
    table = [(" ", 0)]  # edge 0 is kept for the root
    starts: dict[Edges, int] = {(): 0}

    def node(words: list[str], depth: int) -> int:
        """The node for sorted words that share their first `depth` letters."""
        level = levels[words[0]] if words and len(words[0]) == depth else 0
        longer = words[1:] if level else words
        edges = tuple(
            (letter, node(list(group), depth + 1))
            for letter, group in groupby(longer, lambda word: word[depth])
        )
        if edges not in starts:  # equal endings are stored once
            starts[edges] = len(table)
            table.extend(edges)
        leads_on = LEADS_TO_EVERYDAY if any(_reaches_everyday(child) for _, child in edges) else 0
        return starts[edges] << START_SHIFT | len(edges) << COUNT_SHIFT | leads_on | level

    table[0] = (" ", node(sorted(levels), 0))
    letters, nodes = zip(*table, strict=True)
    return struct.pack(f"<{len(nodes)}I", *nodes) + "".join(letters).encode("ascii")


def _reaches_everyday(node: int) -> bool:
    return bool(node & LEADS_TO_EVERYDAY) or node & LEVEL_BITS == Level.EVERYDAY
