import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.learning.lexicon import Lexicon, shard_for
from game.core.play.saved_games import FREE_PLAY, Seat, seats_slot
from game.core.saves.settings import SETTINGS, Settings
from game.core.saves.store import Problem
from tests.storage import Memory, damaged, open_store

LOUD = Settings(sound=True, high_contrast=True)


def test_a_value_is_stored_under_our_prefix_with_its_format_version():
    memory = Memory()
    open_store(memory).write(SETTINGS, LOUD)
    assert json.loads(memory["inkhoard:settings"])["v"] == 1
    assert open_store(memory).read(SETTINGS) == LOUD


def test_a_damaged_value_is_moved_aside_and_its_sound_part_is_kept():
    text = '{"v": 1, "data": {"sound": "yes", "untimed": true}}'
    memory = Memory({"inkhoard:settings": text})
    store = open_store(memory)
    assert store.read(SETTINGS) == Settings(untimed=True)
    assert store.problems == [Problem("damaged", "settings", "sound is not true or false")]
    assert [each for key, each in memory.items() if key.startswith("inkhoard:damaged:")] == [text]
    later = open_store(memory)
    assert later.read(SETTINGS).untimed
    assert not later.problems


def test_a_damaged_value_stays_in_place_when_there_is_no_room_for_a_copy():
    memory = Memory({"inkhoard:settings": "{"})
    memory.fault = "full"
    store = open_store(memory)
    store.read(SETTINGS)
    memory.fault = None
    store.write(SETTINGS, LOUD)
    assert memory == {"inkhoard:settings": "{"}
    assert store.read(SETTINGS) == LOUD


def test_a_newer_value_is_left_untouched_while_play_goes_on():
    memory = Memory({"inkhoard:settings": '{"v": 2, "data": 5}'})
    store = open_store(memory)
    store.write(SETTINGS, LOUD)
    assert store.read(SETTINGS) == LOUD
    assert memory == {"inkhoard:settings": '{"v": 2, "data": 5}'}
    assert store.problems == [Problem("newer", "settings")]


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_values_are_held_in_memory(fault):
    memory = Memory()
    memory.fault = fault
    store = open_store(memory)
    store.write(SETTINGS, LOUD)
    assert store.read(SETTINGS) == LOUD
    assert [key for key, _ in store.texts()] == ["settings"]
    assert set(store.problems) == {Problem(fault)}


def test_erasing_leaves_other_sites_on_the_origin_alone():
    memory = Memory({"other": "kept"})
    store = open_store(memory)
    store.write(SETTINGS, LOUD)
    store.erase()
    assert memory == {"other": "kept"}
    assert store.read(SETTINGS) == Settings()


def test_two_tabs_keep_each_others_words(words):
    memory = Memory()
    tabs = [Lexicon(open_store(memory)), Lexicon(open_store(memory))]
    solved = [entry.word for entry in words.pack.entries[:400]]
    for turn, word in enumerate(solved):
        tabs[turn % 2].learn(word, "scramble", 1000)
    assert {word for word, _ in Lexicon(open_store(memory)).items()} == set(solved)


@given(st.data())
def test_damage_to_one_word_spares_its_neighbours(words, data):
    slot = shard_for("otter")
    neighbours = [entry.word for entry in words.pack.entries if shard_for(entry.word) is slot][:4]
    memory = Memory()
    for word in neighbours:
        Lexicon(open_store(memory)).learn(word, "forge", 1000)
    stored = json.loads(memory[f"inkhoard:{slot.key}"])
    victim, *others = neighbours
    broken = data.draw(damaged(json.dumps(stored["data"][victim])))
    try:
        stored["data"][victim] = json.loads(broken)
    except ValueError:
        stored["data"][victim] = broken
    memory[f"inkhoard:{slot.key}"] = json.dumps(stored)
    assert all(word in Lexicon(open_store(memory)) for word in others)


def test_old_seats_make_room_but_free_play_and_the_newest_daily_stay():
    store, slot = open_store(), seats_slot("test", "Test", int)
    names = [FREE_PLAY, "day 2026-12-25", "day 2026-12-01", *(f"link {n}" for n in range(6))]
    for name in names:
        Seat(store, slot, name).save(1)
    assert list(store.read(slot)) == [*names[:2], *names[-4:]]


def test_a_seat_knows_when_another_tab_has_moved_on():
    memory, slot = Memory(), seats_slot("test", "Test", int)
    here, there = (Seat(open_store(memory), slot, FREE_PLAY) for _ in range(2))
    here.save(1)
    assert here.holds(1)
    there.save(2)
    assert not here.holds(1)
