import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.clock import open_tab
from tools.checks import EXTRAS
from tools.cli import collect_garbage_seldom
from tools.words.data import load_words

collect_garbage_seldom()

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


def pytest_configure(config):
    """Each worker keeps to its own cores, as waking its browser on another one is costly."""
    worker = getattr(config, "workerinput", None)
    if worker and hasattr(os, "sched_setaffinity"):
        cores, number = sorted(os.sched_getaffinity(0)), int(worker["workerid"].removeprefix("gw"))
        os.sched_setaffinity(0, cores[number % len(cores) :: worker["workercount"]])


def pytest_ignore_collect(collection_path, config):
    unasked = (extra.file for flag, extra in EXTRAS.items() if not config.getoption(flag))
    return collection_path.name in unasked or None


def pytest_collection_modifyitems(items):
    """A long test that began last would leave the other workers idle."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


def pytest_collection_finish():
    """All that has been imported lasts to the end, so no collection needs to look at it."""
    gc.freeze()


@pytest.fixture(scope="session")
def words():
    return load_words()


@pytest.fixture
def profile(words):
    return open_tab(words)
