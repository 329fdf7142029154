import pytest

from tests.clock import open_tab
from tools.study.data import load_cards


@pytest.fixture
def profile(words):
    return open_tab(words)


@pytest.fixture(scope="session")
def exam():
    return load_cards("exam")
