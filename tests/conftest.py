import gc

import pytest
from hypothesis import HealthCheck, settings

from tools.checks import EXTRAS
from tools.words.data import load_words

# The word data is millions of objects that last, which the collector would walk again and again.
gc.set_threshold(100_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    for flag, extra in EXTRAS.items():
        parser.addoption(flag, action="store_true", help=extra.about)


def pytest_ignore_collect(collection_path, config):
    unasked = (extra.file for flag, extra in EXTRAS.items() if not config.getoption(flag))
    return collection_path.name in unasked or None


def pytest_collection_modifyitems(items):
    """A long test that began last would leave the other workers idle."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


@pytest.fixture(scope="session")
def words():
    return load_words()
