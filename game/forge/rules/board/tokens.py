"""Puts gems, hexes and charges on a board."""

from collections.abc import Iterable

from game.core.rng import Rng
from game.forge.rules.board.grid import CELLS, GEMS, SIDE, Board, Token, row

MOST_GEMS = 5


def scattered(board: Board, tokens: Iterable[Token], rng: Rng, spare_gems: bool = False) -> Board:
    """Puts each token on a tile of its own. A new diamond, or a sixth gem, replaces the oldest."""
    for token in tokens:
        if token == "charge":
            free = [cell for cell in CELLS if cell not in board.charged + board.locked]
            board = board.with_charges((rng.choice(free),))
        elif token == "poison":
            venomous = rng.below(SIDE)
            spared = board.marked(*GEMS) if spare_gems else ()
            cells = [cell for cell in CELLS if row(cell) == venomous and cell not in spared]
            board = board.without(token).with_marks(token, cells)
        else:
            board = board.without(token) if token == "diamond" else board
            if token in GEMS and len(held := board.marked(*GEMS)) >= MOST_GEMS:
                board = board._replace(marks=tuple(m for m in board.marks if m[0] != held[0]))
            board = board.with_marks(token, [rng.choice(_barest(board, token))])
    return board


def _barest(board: Board, token: Token) -> list[int]:
    marks = dict(board.marks)
    bare = [cell for cell in CELLS if cell not in marks and cell not in board.locked]
    return bare or [cell for cell in CELLS if marks.get(cell) != token]
