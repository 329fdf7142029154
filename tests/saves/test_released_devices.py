"""Saves and files from before stamps, and tabs of the releases, meet this version's."""

import json

import pytest

from game.core.lists.wordlists import drop_list
from game.core.saves import players
from game.core.saves.importing import Import
from game.forge.rules.classic.records import RECORDS
from game.forge.rules.saves import RUNS
from game.scramble.rules.saves import ROUNDS
from tests.saves.carrying import device, exchange, imported, play, save_list, shelf
from tests.saves.model import KEYS, TOTALS
from tests.saves.released import VERSIONS, export_of, read_all, storage_of


def unstamped(**values):
    return {f"inkhoard:{name}": json.dumps({"v": 1, "data": it}) for name, it in values.items()}


@pytest.mark.parametrize("version", VERSIONS)
def test_two_devices_that_had_exchanged_double_nothing(version):
    phone, laptop = device(storage_of(version)), device(storage_of(version))
    before = read_all(phone.store)
    exchange(phone, laptop)
    imported(phone, export_of(version))
    assert read_all(phone.store) == before


@pytest.mark.parametrize("version", VERSIONS)
def test_what_is_done_after_the_update_counts_once_and_outlasts_the_old_file(version):
    phone, laptop = device(storage_of(version)), device(storage_of(version))
    runs, (word, _) = phone.store.read(RECORDS).runs, next(phone.lexicon.items())
    lists = len(shelf(phone))
    drop_list(phone.store, next(iter(json.loads(storage_of(version)["inkhoard:lists"])["data"])))
    phone.lexicon.remove(word)
    for seed, each in enumerate((phone, laptop)):
        RUNS.discard(each.store, "free")
        play(each, "forge", None, seed=seed)
    exchange(phone, laptop)
    imported(laptop, export_of(version))
    assert (laptop.store.read(RECORDS).runs, len(shelf(laptop))) == (runs + 2, lists - 1)
    assert word not in laptop.lexicon
    assert not any(name.startswith("free") for name in RUNS.unfinished(laptop.store))


def test_lists_that_a_release_kept_twice_under_crossed_ids_stay_two():
    old, new = (["Week 1", [[word, ""], ["newt", ""]]] for word in ("recieve", "receive"))
    phone = device(unstamped(lists={"a": old, "a-1f": new}))
    laptop = device(unstamped(lists={"a": new, "a-2e": old}))
    exchange(phone, laptop)
    assert sorted(list(words) for _, words in shelf(phone)) == [
        ["receive", "newt"],
        ["recieve", "newt"],
    ]


def test_games_that_a_release_kept_twice_under_crossed_names_stay_two():
    one, other = (play(device(), "scramble", 1, seed=seed).state for seed in (1, 2))
    phone, laptop = device(), device()
    for each, games in (
        (phone, {"free": one, "free-1f": other}),
        (laptop, {"free": other, "free-2e": one}),
    ):
        text = json.dumps({"v": ROUNDS.under_way.version, "data": games}, default=vars)
        each.store.memory["inkhoard:scramble:seats"] = text
    exchange(phone, laptop)
    assert sorted(each.deal.seed for each in ROUNDS.all(phone.store).values()) == [1, 2]


def test_an_old_files_unfinished_game_gives_way_to_its_result():
    phone = device()
    early = play(phone, "scramble", 1).state
    saved = {"scramble:seats": {"free": early}}
    versions = {"scramble:seats": ROUNDS.under_way.version}
    file = json.dumps(
        {"app": "inkhoard", "v": 2, "versions": versions, "saved": saved}, default=vars
    )
    play(phone, "scramble", None)
    imported(phone, file.encode())
    assert ROUNDS.unfinished(phone.store) == {}


def test_an_old_tabs_export_gives_every_player_and_names_what_cannot_be_read():
    """The second release puts all that has stamps, or a name that it lacks, under `unread`."""
    tablet, laptop = device(), device()
    save_list(tablet, otter="")
    play(tablet, "scramble", 1)
    players.add_player(tablet.store, "Ben")
    unread = {name.removeprefix("inkhoard:"): text for name, text in tablet.store.memory.items()}
    unread |= {"settings": '{"v":99,"data":{}}', "pets": '{"v":1,"data":2}'}
    document = {"app": "inkhoard", "v": 2, "versions": {}, "saved": {}, "unread": unread}
    report = Import(laptop.store, KEYS, json.dumps(document).encode()).merge()
    assert [each.name for each in players.players_of(laptop.store)] == ["Player 1", "Ben"]
    assert (shelf(laptop), ROUNDS.all(laptop.store)) == (shelf(tablet), ROUNDS.all(tablet.store))
    assert (report.unknown, report.unreadable) == (["pets"], ["settings"])


def test_no_total_is_in_a_key_that_the_first_release_would_rewrite_without_its_stamps():
    assert all(key.version > 1 for key in KEYS if key.name in TOTALS)
