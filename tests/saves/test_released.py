import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.saves import backup, codec
from game.core.saves.sections import BackupError
from tests.saves.released import (
    KEYS,
    KINDS_OF_KEY,
    VERSIONS,
    export_of,
    holds_all_of,
    read_all,
    storage_of,
)
from tests.storage import Memory, damaged, open_store

SAVES = [*((version, "") for version in VERSIONS), (1, "large-")]
EVERY_KEY = list(KEYS.values())
ADDED_IN_2 = {
    key: text
    for key, text in storage_of(2).items()
    if any(part in key for part in (":study:", ":spelling:", ":journey:", ":expedition", ":edits"))
}


@pytest.mark.parametrize("save", SAVES)
def test_a_released_save_opens_whole_and_is_not_rewritten_by_opening(save):
    storage = storage_of(*save)
    store = open_store(memory := Memory(storage))
    for name in storage.keys() & KEYS.keys():
        value = json.loads(codec.dumps(store.read(KEYS[name])))
        assert holds_all_of(value, json.loads(storage[name])["data"]), name
    assert (store.problems, memory) == ([], storage)
    assert storage.keys() - KEYS.keys() <= {"inkhoard:device"}


@pytest.mark.parametrize("save", SAVES)
def test_a_released_export_gives_back_the_save_it_was_made_from(save):
    store = open_store()
    backup.restore(store, EVERY_KEY, export_of(*save))
    assert read_all(store) == read_all(open_store(Memory(storage_of(*save))))
    assert backup.restore(store, EVERY_KEY, export_of(*save)).summary().startswith("Nothing new")


@pytest.mark.parametrize("key", [*KINDS_OF_KEY, *ADDED_IN_2])
@settings(max_examples=30)
@given(data=st.data())
def test_damage_is_named_and_kept_and_spares_everything_else(key, data):
    storage = storage_of() | ({key: ADDED_IN_2[key]} if key in ADDED_IN_2 else {})
    broken = data.draw(damaged(storage[key]))
    memory = Memory(storage | {key: broken})
    store = open_store(memory)
    store.read(KEYS[key])
    assert broken in memory.values()
    assert all(memory[other] == storage[other] for other in storage if other != key)
    if memory[key] != broken:
        ((kind, label, cause),) = store.problems
        assert (kind, label, bool(cause)) == ("damaged", KEYS[key].label, True)
    assert backup.restore(open_store(), EVERY_KEY, backup.export(store, EVERY_KEY).encode())


@pytest.mark.parametrize("game", ["scramble", "vocabula", "forge"])
def test_a_damaged_game_spares_the_other_games_under_its_key(game):
    key = f"inkhoard:{game}:seats"
    value = json.loads(storage_of(1)[key])
    value["data"]["free"] = {"score": 10**30}
    assert list(open_store(Memory({key: json.dumps(value)})).read(KEYS[key])) == ["day 2026-12-25"]


def test_a_vocabula_save_that_scores_a_skipped_word_is_damaged():
    key = "inkhoard:vocabula:seats"
    value = json.loads(storage_of(1)[key])
    value["data"]["free"]["outcomes"][0][0] = ""
    store = open_store(Memory({key: json.dumps(value)}))
    assert "free" not in store.read(KEYS[key])
    assert store.problems[0].cause == "free scores a skip"


@settings(max_examples=200)
@given(damaged(export_of().decode()))
def test_a_damaged_export_is_refused_with_its_cause_or_adds_only_what_is_sound(file):
    storage = {key: text for key, text in storage_of().items() if ":lexicon:" in key}
    memory = Memory(storage)
    try:
        backup.restore(open_store(memory), EVERY_KEY, file.encode())
    except BackupError as error:
        assert str(error).startswith("That file")  # noqa: PT017 (either outcome is right)
        assert memory == storage
    reopened = open_store(memory)
    values = read_all(reopened)
    assert not reopened.problems
    assert all(set(values[key]) >= set(json.loads(storage[key])["data"]) for key in storage)
