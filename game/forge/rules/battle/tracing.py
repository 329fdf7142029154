"""Building a path by tap, drag and typing. A trace is not a move, and is never saved."""

from game.core.tiles.strokes import Point, crossed
from game.forge.rules.battle.damage import moment_of, spell_at, worth_of
from game.forge.rules.board.grid import CELLS, NEIGHBOURS, Board, Path, middle
from game.forge.rules.model.state import Run

MIDDLES = tuple(map(middle, CELLS))
HIT_RADIUS = 0.37  # small enough that a diagonal drag passes between the two tiles beside it


def tapped(board: Board, path: Path, cell: int) -> Path:
    """A tap takes the last tile off, cuts back to an earlier one, or starts anew on a far one."""
    if cell in board.locked:
        return path
    if cell in path:
        return path[:-1] if cell == path[-1] else path[: path.index(cell) + 1]
    return (*path, cell) if path and cell in NEIGHBOURS[path[-1]] else (cell,)


def dragged(board: Board, path: Path, cell: int) -> Path:
    if path[-2:-1] == (cell,):
        return path[:-1]
    return (*path, cell) if board.can_trace((*path, cell)) else path


def cells_swept(start: Point, end: Point) -> list[int]:
    """Lists the cells whose middles a pointer passed. Points are in cells, from the top left."""
    return crossed(start, end, MIDDLES, HIT_RADIUS)


def typed(run: Run, path: Path, letter: str, blank: str = "") -> tuple[Path, str] | None:
    """Finds the most damaging path for the tiles so far and this one, with the diamond's letter.

    The diamond takes another letter only when there is no path without that.
    """
    shown = run.board.with_blank_as(blank)
    tiles = "".join(shown.tiles[cell] for cell in path) + letter
    for stand_in in dict.fromkeys([blank, *(["", *tiles] if run.board.marked("diamond") else [])]):
        moment = moment_of(run, stand_in)
        merits = {
            option: (worth_of(spell_at(moment, option), run.hero).power, option[:-1] == path)
            for option in moment.board.paths_through(tiles)
        }
        if merits:
            return max(merits, key=merits.__getitem__), stand_in
    return None
