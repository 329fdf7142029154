import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.saves import backup, codec
from game.core.saves.backup import BackupError
from tests.saves.released import KINDS_OF_KEY, SLOTS, VERSIONS, export_of, storage_of
from tests.storage import Memory, damaged, open_store


def read_all(store):
    return {key: store.read(slot) for key, slot in SLOTS.items()}


def holds_all_of(now, then):
    """A later release may add fields, but may drop or change none."""
    if isinstance(then, dict):
        return all(key in now and holds_all_of(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) >= len(then) and all(map(holds_all_of, now, then))
    return now == then


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_save_opens_whole(version):
    storage = storage_of(version)
    store = open_store(Memory(storage))
    values = read_all(store)
    assert not store.problems
    for key, text in storage.items():
        assert holds_all_of(json.loads(codec.dumps(values[key])), json.loads(text)["data"]), key


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_export_gives_back_the_save_it_was_made_from(version):
    store = open_store()
    backup.restore(store, SLOTS.values(), export_of(version))
    assert read_all(store) == read_all(open_store(Memory(storage_of(version))))
    assert backup.restore(store, SLOTS.values(), export_of(version)) == []


def test_the_newest_save_holds_every_kind_of_key():
    kinds = {key.rstrip("0123456789") for key in SLOTS}
    assert {key.rstrip("0123456789") for key in KINDS_OF_KEY} == kinds


@pytest.mark.parametrize("key", KINDS_OF_KEY)
@settings(max_examples=30)
@given(data=st.data())
def test_damage_is_named_and_kept_and_spares_everything_else(key, data):
    storage = storage_of()
    broken = data.draw(damaged(storage[key]))
    memory = Memory(storage | {key: broken})
    store = open_store(memory)
    store.read(SLOTS[key])
    assert broken in memory.values()
    assert all(memory[other] == storage[other] for other in storage if other != key)
    if memory[key] != broken:
        ((kind, label, cause),) = store.problems
        assert (kind, label, bool(cause)) == ("damaged", SLOTS[key].label, True)
    assert backup.restore(
        open_store(), SLOTS.values(), backup.export(store, SLOTS.values()).encode()
    )


@pytest.mark.parametrize("game", ["scramble", "vocabula", "forge"])
def test_a_damaged_game_spares_the_other_games_in_its_slot(game):
    key = f"inkhoard:{game}:seats"
    value = json.loads(storage_of()[key])
    value["data"]["free"] = {"score": 10**30}
    assert list(open_store(Memory({key: json.dumps(value)})).read(SLOTS[key])) == ["day 2026-12-25"]


def test_a_vocabula_save_that_scores_a_skipped_word_is_damaged():
    key = "inkhoard:vocabula:seats"
    value = json.loads(storage_of()[key])
    value["data"]["free"]["outcomes"][0][0] = ""
    store = open_store(Memory({key: json.dumps(value)}))
    assert "free" not in store.read(SLOTS[key])
    assert store.problems[0].cause == "free scores a skip"


@settings(max_examples=200)
@given(damaged(export_of().decode()))
def test_a_damaged_export_is_refused_with_its_cause_or_adds_only_what_is_sound(file):
    storage = {key: text for key, text in storage_of().items() if ":lexicon:" in key}
    memory = Memory(storage)
    try:
        backup.restore(open_store(memory), SLOTS.values(), file.encode())
    except BackupError as error:
        assert str(error).startswith("That file")  # noqa: PT017 (either outcome is right)
        assert memory == storage
    reopened = open_store(memory)
    values = read_all(reopened)
    assert not reopened.problems
    assert all(set(values[key]) >= set(json.loads(storage[key])["data"]) for key in storage)
