import pytest
from hypothesis import HealthCheck, settings

from tools.words.data import load_words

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
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")


def pytest_ignore_collect(collection_path, config):
    is_extra = collection_path.name == "test_other_browsers.py"
    return True if is_extra and not config.getoption("--all-browsers") else None


@pytest.fixture(scope="session")
def words():
    return load_words()
