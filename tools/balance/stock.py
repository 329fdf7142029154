"""A dealer that does no solving, for measurements that need thousands of runs."""

from game.core.rng import Rng
from game.core.words import Words
from game.forge.rules.board.dealer import BLANK, Dealer, with_locks
from game.forge.rules.board.grid import Board, Path
from game.forge.rules.model.state import Setup
from tools.balance.bots import regular
from tools.balance.trials import FIRST_POOL, states

SAMPLED_RUNS = 20


class StockDealer(Dealer):
    """Deals boards met in real runs, each solved once. All other rules are the real ones.

    It loses the likeness of each board to the one before, so its win rates are a guide: good for
    comparing two set-ups, and never the source of the balance table.
    """

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        real = Dealer(words)
        setups = [Setup(seed, "archivist", FIRST_POOL) for seed in range(SAMPLED_RUNS)]
        met = [run for setup in setups for run in states(regular, setup, real)]
        self._openings = sorted({run.board.tiles for run in met if not run.battle.casts})
        self._refills = sorted({run.board.tiles for run in met} - {*self._openings})
        self._solved = {t: real.suggestions(Board(t)) for t in self._openings + self._refills}

    def suggestions(self, board: Board) -> dict[str, Path]:
        found, locked = self._solved[board.tiles], set(board.locked)
        return {word: path for word, path in found.items() if locked.isdisjoint(path)}

    def deal(self, rng: Rng, planted: str = "", marks: Board = BLANK) -> Board:
        return marks._replace(tiles=rng.choice(self._openings))

    def refill(self, gapped: Board, rng: Rng) -> Board:
        return gapped._replace(tiles=rng.choice(self._refills))

    def steal(self, board: Board, vowels: int, rng: Rng) -> Board:
        return self.refill(board, rng)

    def lock(self, board: Board, tiles: int, rng: Rng) -> Board:
        return with_locks(board, tiles, rng)
