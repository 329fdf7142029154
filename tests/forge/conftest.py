from functools import lru_cache

import pytest

from game.forge.rules.board.dealer import Dealer
from game.forge.rules.board.solver import everyday_words


@pytest.fixture(scope="session")
def dealer(words):
    return Dealer(words.edition(1))


@pytest.fixture(scope="module", autouse=True)
def solve_each_board_once():
    """Most of a move's time is the solver's, and many tests play the same boards again."""
    with pytest.MonkeyPatch.context() as patch:
        remembering = lru_cache(maxsize=2048)(everyday_words)
        patch.setattr("game.forge.rules.board.dealer.everyday_words", remembering)
        yield
