import pytest

from tests.clock import open_tab


@pytest.fixture
def profile(words):
    return open_tab(words)
