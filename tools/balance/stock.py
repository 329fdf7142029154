"""A dealer that does no solving, for measurements that need thousands of runs."""

from game.core.rng import Rng
from game.core.words import Words
from game.forge.rules.dealer import BLANK, Dealer, with_locks
from game.forge.rules.grid import Board, Path


class StockDealer(Dealer):
    """Deals from boards met in real runs, each solved once. All other rules are the real ones.

    What it loses is the likeness of a board to the one before, which no bot makes use of.
    """

    def __init__(self, words: Words, stock: list[str]) -> None:
        super().__init__(words)
        self._stock = stock
        self._solved = {tiles: Dealer.suggestions(self, Board(tiles)) for tiles in stock}

    def suggestions(self, board: Board) -> dict[str, Path]:
        found, locked = self._solved[board.tiles], set(board.locked)
        return {word: path for word, path in found.items() if locked.isdisjoint(path)}

    def deal(self, rng: Rng, planted: str = "", marks: Board = BLANK) -> Board:
        return self.refill(marks, rng)

    def refill(self, gapped: Board, rng: Rng) -> Board:
        return gapped._replace(tiles=rng.choice(self._stock))

    def lock(self, board: Board, tiles: int, rng: Rng) -> Board:
        return with_locks(board, tiles, rng)
