"""Finds the everyday words on a board. Every cast waits on this, so it reads the trie directly."""

from typing import NamedTuple

from game.core.words.trie import LEADS_TO_EVERYDAY, LEVEL_BITS, Level, Trie
from game.forge.rules.board.grid import CELLS, NEIGHBOURS, Board, Path, spelled

_EVERYDAY = int(Level.EVERYDAY)


class Bar(NamedTuple):
    """A board meets a bar if it holds so many everyday words, and one of them is so long."""

    words: int
    length: int


def everyday_words(board: Board, trie: Trie, enough: Bar | None = None) -> dict[str, Path]:
    """Finds each word that avoids the locks, with a path for it, until there are `enough`."""
    graph, flags, tiles = trie.graph, trie.flags, board.tiles
    letters, first_edges, targets = graph.letters, graph.first_edges, graph.targets
    free = [cell for cell in CELLS if cell not in board.locked]
    onward = [[(tiles[cell], cell) for cell in near if cell in free] for near in NEIGHBOURS]
    found: dict[str, Path] = {}

    def walk(node: int, choices: list[tuple[str, int]], path: Path, prefix: str) -> None:
        start = first_edges[node]
        edges = letters[start : first_edges[node + 1]]
        for tile, cell in choices:
            if tile in edges and cell not in path:
                child = targets[start + edges.index(tile)]
                if tile == "q":
                    child = trie.follow(child, "u")
                flag = flags[child]
                if flag & LEVEL_BITS == _EVERYDAY:
                    found[spelled(prefix + tile)] = (*path, cell)
                if flag & LEADS_TO_EVERYDAY:
                    walk(child, onward[cell], (*path, cell), prefix + tile)

    for cell in free:
        walk(graph.root, [(tiles[cell], cell)], (), "")
        if enough and meets(found, enough):
            break
    return found


def meets(words: dict[str, Path], bar: Bar) -> bool:
    return len(words) >= bar.words and max(map(len, words)) >= bar.length
