import shutil
from functools import cache

import pytest

from game.core.words import Words
from game.core.words.trie import Level
from tests.saves import test_recorded_play as recorded
from tests.saves.fingerprints import scrambles
from tools.paths import WORDS
from tools.words import command
from tools.words.data import data_files, packed_dictionaries
from tools.words.dictionary_editions import (
    Dictionary,
    dictionary_paths,
    read_dictionary,
    working_dictionary,
)
from tools.words.tables import FileError

RELEASED_VERSIONS = [1868843006, 2208522889]
RELEASED_CHECKSUMS = [298842849, 2208522889]
FIRST_DAY = next(iter(recorded.DAILIES.values()))
ADDED = next(iter(FIRST_DAY["scramble"].values()))  # a scramble, which must not be a word
DENIED = "tea"


class WithoutEditions(Words):
    """What the games would see if the working lists leaked into the editions."""

    def edition(self, number):
        return self


@cache
def with_two_changes():
    levels, denied = working_dictionary()
    return Dictionary({**levels, ADDED: Level.EVERYDAY}, denied | {DENIED})


@pytest.fixture(scope="module")
def changed_files():
    return data_files() | packed_dictionaries(with_two_changes())


@pytest.fixture
def copied(tmp_path):
    shutil.copytree(WORDS / "dictionary", tmp_path / "dictionary")
    return tmp_path


def test_every_released_edition_keeps_its_words_and_its_version(words):
    for number, version in enumerate(RELEASED_VERSIONS, start=1):
        edition = words.edition(number)
        cut = read_dictionary(dictionary_paths(WORDS)[number - 1])
        assert cut.checksum() == RELEASED_CHECKSUMS[number - 1]
        assert edition.version == version
        assert list(edition.dictionary) == sorted(cut.levels)


def test_an_edition_that_this_copy_lacks_is_refused(words):
    for number in (0, words.newest_edition + 1):
        with pytest.raises(LookupError, match=f"no edition {number}"):
            words.edition(number)


def test_adding_one_word_and_denying_another_changes_no_recorded_play(changed_files):
    words = Words(changed_files.__getitem__)
    assert words.dictionary.is_everyday(ADDED)
    assert DENIED in words.denied
    for name in recorded.RUNS:
        recorded.test_a_released_link_plays_move_for_move_to_its_score(name, words)
    recorded.test_a_released_month_of_dailies_keeps_its_words_scrambles_and_boards(words)


def test_the_same_two_changes_would_alter_recorded_play_without_editions(changed_files):
    leaky = WithoutEditions(changed_files.__getitem__)
    scrambled = {day: scrambles(int(day), leaky)["scramble"] for day in recorded.DAILIES}
    assert ADDED in FIRST_DAY["scramble"].values()
    assert ADDED not in scrambled[next(iter(recorded.DAILIES))].values()
    dealt = [day["scramble"].values() for day in recorded.DAILIES.values()]
    assert any(DENIED in letters for day in dealt for letters in day)
    assert not any(DENIED in letters for day in scrambled.values() for letters in day.values())


def test_an_edited_edition_stops_the_build(copied):
    first = dictionary_paths(copied)[0]
    first.write_text(first.read_text().replace(" acai ", " "))
    with pytest.raises(FileError, match="no longer gives the words that were cut"):
        read_dictionary(first)


def test_freeze_cuts_the_working_lists_as_the_next_edition_once(dev, words, copied, monkeypatch):
    monkeypatch.setattr(command, "working_dictionary", with_two_changes)
    assert dev("words", "freeze", "--words", copied).code == 0
    assert "have not changed" in dev("words", "freeze", "--words", copied).err
    paths = dictionary_paths(copied)
    assert len(paths) == words.newest_edition + 1
    assert read_dictionary(paths[-1]) == with_two_changes()
