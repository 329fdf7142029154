"""The 4×4 board and its geometry. Cells count row by row, and `q` stands for the Qu tile."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, NamedTuple

from game.forge.rules.tuning import LOCK_TURNS, MOST_CHARGES

SIDE = 4
CELLS = range(SIDE * SIDE)
CORNERS = frozenset((0, 3, 12, 15))
CENTRE = frozenset((5, 6, 9, 10))
EMPTY = " "

Cell = Annotated[int, CELLS]
Path = tuple[Cell, ...]


def row(cell: int) -> int:
    return cell // SIDE


def column(cell: int) -> int:
    return cell % SIDE


def middle(cell: int) -> tuple[float, float]:
    return column(cell) + 0.5, row(cell) + 0.5


NEIGHBOURS = tuple(
    tuple(b for b in CELLS if max(abs(row(a) - row(b)), abs(column(a) - column(b))) == 1)
    for a in CELLS
)


def spelled(tiles: str) -> str:
    return tiles.replace("q", "qu")


def tiles_for(word: str) -> str | None:
    """The tiles that spell a word, or None if it has a Q without a U."""
    tiles = word.replace("qu", "q")
    return tiles if spelled(tiles) == word else None


def is_path(cells: Path) -> bool:
    return (
        all(cell in CELLS for cell in cells)
        and len(set(cells)) == len(cells)
        and all(after in NEIGHBOURS[before] for before, after in pairwise(cells))
    )


def landing(cell: int, burnt: Path) -> int:
    """Where a tile comes to rest once the burnt ones beneath it are gone."""
    return cell + SIDE * sum(gone > cell and column(gone) == column(cell) for gone in burnt)


class Board(NamedTuple):
    tiles: Annotated[str, range(len(CELLS), len(CELLS) + 1)]
    charged: Path = ()  # oldest first
    locked: Path = ()
    lock_turns: Annotated[int, range(LOCK_TURNS + 1)] = 0

    def word(self, path: Path) -> str:
        return spelled("".join([self.tiles[cell] for cell in path]))

    def can_trace(self, path: Path) -> bool:
        return is_path(path) and not any(cell in self.locked for cell in path)

    def paths_through(self, tiles: str, so_far: Path = ()) -> Iterator[Path]:
        """Every way to trace these tiles."""
        if len(so_far) == len(tiles):
            yield so_far
            return
        for cell in NEIGHBOURS[so_far[-1]] if so_far else CELLS:
            if self.tiles[cell] == tiles[len(so_far)] and cell not in (*so_far, *self.locked):
                yield from self.paths_through(tiles, (*so_far, cell))

    def with_charges(self, path: Path) -> "Board":
        older = tuple(cell for cell in self.charged if cell not in path)
        return self._replace(charged=(older + path)[-MOST_CHARGES:])

    def unlocked(self) -> "Board":
        return self._replace(locked=(), lock_turns=0)

    def after_burning(self, path: Path) -> "Board":
        """The other tiles fall with their charges and locks, and leave empty cells on top."""
        falls = {cell: landing(cell, path) for cell in CELLS if cell not in path}
        tiles = [EMPTY] * len(CELLS)
        for cell, rest in falls.items():
            tiles[rest] = self.tiles[cell]
        charged = tuple(falls[cell] for cell in self.charged if cell in falls)
        locked = tuple(falls[cell] for cell in self.locked)
        return Board("".join(tiles), charged, locked, self.lock_turns)

    def lines(self) -> list[str]:
        """The rows and columns, as an eye would read them."""
        rows = [self.tiles[start : start + SIDE] for start in CELLS[::SIDE]]
        return [spelled(line) for line in rows + [self.tiles[top::SIDE] for top in range(SIDE)]]
