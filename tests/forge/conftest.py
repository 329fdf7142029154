import pytest

from game.forge.rules.board.dealer import Dealer


@pytest.fixture(scope="session")
def dealer(words):
    return Dealer(words.edition(1))
