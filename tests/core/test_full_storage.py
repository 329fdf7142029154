"""What waits for room, what a newer version wrote, and what an import does with both."""

import json
from collections.abc import Mapping

import pytest

from game.core.learning.lexicon import Lexicon, Record, bucket_for
from game.core.learning.migrations import move_to_own_bucket
from game.core.lists.wordlists import LISTS, ListWord, WordList, drop_list, keep_list
from game.core.saves import backup
from game.core.saves.keys import SaveKey, fingerprint
from game.core.saves.settings import SETTINGS, Settings
from game.core.saves.texts import Problem
from game.main import save_keys
from tests.storage import Memory, open_store


def a_list(name, size=10):
    return WordList(name, (ListWord("otter", "x" * size),))


def names_in(memory):
    return {each.name for each in open_store(memory).read(LISTS).values()}


def imported(memory, source):
    file = backup.export(open_store(source), save_keys()).encode()
    return backup.restore(open_store(memory), save_keys(), file).summary()


def test_every_failed_save_is_reported_and_a_long_list_blocks_no_short_one():
    store = open_store(memory := Memory().with_room(250))
    keep_list(store, "a", a_list("Long", 300))
    keep_list(store, "b", a_list("Longer", 300))
    assert store.problems == [Problem("full", "word lists")] * 2
    keep_list(store, "c", a_list("Short"))
    assert names_in(memory) == {"Short"}
    assert [store.is_saved(LISTS, each) for each in "abc"] == [False, False, True]


def test_what_waits_is_written_as_soon_as_there_is_room():
    store = open_store(memory := Memory())
    keep_list(store, "a", a_list("Long", 300))
    memory.with_room(0)
    Lexicon(store).learn("otter", "scramble", 1000)
    assert "otter" not in Lexicon(open_store(memory))
    drop_list(store, "a")
    assert "otter" in Lexicon(open_store(memory))


def test_what_waits_is_never_written_over_another_tabs_newer_list():
    memory = Memory()
    here, there = open_store(memory), open_store(memory)
    keep_list(here, "old", a_list("Old", 300))
    memory.with_room(150)
    keep_list(here, "a", a_list("Waiting", 300))
    keep_list(there, "b", a_list("Theirs"))
    drop_list(here, "old")
    assert names_in(memory) == {"Theirs", "Waiting"}


def test_two_tabs_that_edit_one_list_keep_both_versions():
    memory, original = Memory(), a_list("Week 1")
    keep_list(open_store(memory), "a", original)
    ids = [keep_list(open_store(memory), "a", a_list(n), fingerprint(original)) for n in "XY"]
    assert (names_in(memory), len(set(ids))) == ({"X", "Y"}, 2)


def test_text_takes_no_more_room_for_being_russian():
    sizes = []
    for name in ("Fonar", "Фонар", "灯笼灯笼灯"):
        keep_list(open_store(memory := Memory()), "a", a_list(name))
        sizes.append(memory.used)
    assert len(set(sizes)) == 1


@pytest.mark.parametrize(
    "text",
    [
        '{"v":1,"data":{"untimed":true,"later":1}}',
        '{"v":1,"data":{"untimed":true},"later":1}',
        '{"v":99,"data":{"untimed":true}}',
    ],
)
def test_a_value_with_even_one_unknown_field_is_never_rewritten(text):
    store = open_store(memory := Memory({"inkhoard:settings": text}))
    store.write(SETTINGS, Settings(sound=True))
    store.flush()
    assert memory == {"inkhoard:settings": text}
    assert {problem.kind for problem in store.problems} == {"newer"}
    assert json.loads(backup.export(store, [SETTINGS]))["unread"] == {"settings": text}


def test_a_word_with_an_extra_field_is_still_shown_and_left_as_it_is():
    text = '{"v":1,"data":{"otter":[5,["forge"],1,false,false,"",null,"later"]}}'
    memory = Memory({f"inkhoard:{bucket_for('otter').name}": text})
    lexicon = Lexicon(open_store(memory))
    lexicon.learn("otter", "forge", 1000)
    assert (lexicon.get("otter").times, list(memory.values())) == (2, [text])


def test_a_key_is_migrated_alike_from_storage_and_from_a_file():
    steps = (lambda count: {"cats": count}, lambda counts: counts | {"dogs": 0})
    key = SaveKey("pets", "pets", Mapping[str, int], {}, migrations=steps)
    assert open_store(Memory({"inkhoard:pets": '{"v":1,"data":2}'})).read(key)["cats"] == 2
    store = open_store(memory := Memory())
    backup.restore(store, [key], b'{"app":"inkhoard","v":1,"saved":{"pets":2}}')
    assert memory == {"inkhoard:pets": '{"v":3,"data":{"cats":2,"dogs":0}}'}


def test_one_changed_setting_does_not_keep_the_others_from_arriving():
    here, there = Memory(), Memory()
    open_store(here).write(SETTINGS, Settings(sound=True))
    open_store(there).write(SETTINGS, Settings(online_topics=False))
    imported(here, there)
    assert open_store(here).read(SETTINGS) == Settings(sound=True, online_topics=False)


def test_an_import_reports_what_did_not_fit_and_holds_none_of_it():
    there = Memory()
    for number in range(10, 50):
        keep_list(open_store(there), f"n{number}", a_list(f"List {number}", 300))
    here = Memory().with_room(there.used // 2 + 300)
    report = imported(here, there)
    fitted = len(names_in(here))
    assert 18 <= fitted <= 22  # Half of them, give or take the room that stamps need.
    unfit = f"Did not fit in this browser’s storage: word lists ({40 - fitted})."
    assert f"word lists ({fitted} new). {unfit}" in report
    assert imported(Memory(), here) == f"Imported: word lists ({fitted} new)."


MISPLACED = {"otter": [5, ["forge"], 3]}


def test_a_word_under_the_wrong_key_is_imported_to_the_right_one():
    assert bucket_for("otter").name != "lexicon:0"
    file = json.dumps({"app": "inkhoard", "v": 1, "saved": {"lexicon:0": MISPLACED}})
    backup.restore(store := open_store(), save_keys(), file.encode())
    assert store.names() == [bucket_for("otter").name]


def test_a_word_stored_under_the_wrong_key_joins_its_own_record_and_can_be_removed():
    store = open_store(Memory({"inkhoard:lexicon:0": json.dumps({"v": 1, "data": MISPLACED})}))
    lexicon = Lexicon(store)
    lexicon.learn("otter", "scramble", 1000)
    move_to_own_bucket(store, "otter")
    assert list(lexicon.items()) == [("otter", Record(5, ("forge", "scramble"), 3))]
    lexicon.remove("otter")
    assert len(lexicon) == 0


def test_a_word_stays_under_the_wrong_key_while_its_own_has_no_room():
    texts = {"inkhoard:lexicon:0": json.dumps({"v": 1, "data": MISPLACED})}
    move_to_own_bucket(open_store(memory := Memory(texts).with_room(0)), "otter")
    assert memory == texts
