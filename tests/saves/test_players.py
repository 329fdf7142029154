import json

import pytest

from game.core.learning.lexicon import Lexicon, bucket_for
from game.core.lists.wordlists import LISTS
from game.core.saves import backup, players
from game.core.saves.importing import Import
from game.core.saves.players import PlayerError, add_player, players_of
from game.core.saves.settings import SETTINGS, TAUGHT, Settings
from tests.saves.carrying import device, exported, save_list, shelf
from tests.saves.model import KEYS
from tests.saves.released import export_of, storage_of


def household(*names, storage=()):
    """Gives a store for each name, on one device. Each player has learned a word of their own."""
    first = device(storage).store
    players.rename(first, names[0], "drop")
    stores = [first, *(add_player(first, name).store for name in names[1:])]
    for name, store in zip(names, stores, strict=True):
        Lexicon(store).learn(f"{name.lower()}s", "scramble", 1000)
    return stores


def holdings(store):
    return {it.name: sorted(dict(Lexicon(it.store).items())) for it in players_of(store)}


def file_of(first, *others):
    return backup.export(first, KEYS, others).encode()


def test_adding_a_player_leaves_the_first_ones_keys_as_they_are_and_shares_the_lists():
    tablet = device(storage_of(2))
    ben = add_player(tablet.store, "Ben").store
    ben.write(SETTINGS, Settings(high_contrast=True))
    Lexicon(ben).learn("otter", "scramble", 1000)
    assert storage_of(2).items() <= tablet.store.memory.items()
    held = {key.name for key in KEYS if key.owner == "player" and ben.read(key) != key.empty}
    assert held == {"player", "settings", bucket_for("otter").name}
    assert ben.read(LISTS) == tablet.store.read(LISTS) != {}


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" \u200b ", "Type a name"), ("x" * 25, "at most 24"), ("  ANN ", "ANN plays here already")],
)
def test_a_name_is_refused_with_the_cause(name, cause):
    (ann,) = household("Ann")
    with pytest.raises(PlayerError, match=cause):
        add_player(ann, name)
    assert len(players_of(ann)) == 1


def test_twelve_players_have_twelve_emblems_and_a_thirteenth_is_refused():
    store = device().store
    for number in range(11):
        add_player(store, f"Pupil {number}")
    assert len({player.emblem for player in players_of(store)}) == 12
    with pytest.raises(PlayerError, match="up to 12"):
        add_player(store, "One more")


@pytest.mark.parametrize("leaving", [0, 1])
def test_removing_a_player_erases_theirs_alone_and_their_export_brings_them_back(leaving):
    stores, tablet = household("Ann", "Ben"), device()
    tablet.store = stores[0]
    save_list(tablet, otter="")
    everybody, file = holdings(stores[0]), file_of(stores[leaving])
    players.remove_player(stores[leaving], KEYS)
    stays = stores[1 - leaving]
    assert (len(holdings(stays)), len(Lexicon(stores[leaving])), len(shelf(tablet))) == (1, 0, 1)
    importing = Import(stays, KEYS, file)
    importing.place(None)
    importing.merge()
    assert holdings(stays) == everybody


def test_one_players_export_holds_nothing_of_anothers():
    ann, ben = household("Ann", "Ben")
    for store in ann, ben:
        store.texts.put(f"damaged:{store.prefix}settings:1", players.player_of(store).name)
    assert (b"ann" in file_of(ben).lower(), b"Ben" in file_of(ann)) == (False, False)
    assert json.loads(file_of(ben))["unread"] == {"damaged:settings:1": "Ben"}


def test_an_import_goes_to_the_player_that_it_came_from_whoever_is_playing():
    ann, ben = household("Ann", "Ben")
    file = file_of(ben)
    ben.erase([name for name in ben.names() if f"{ben.prefix}lexicon" in name])
    importing = Import(ann, KEYS, file)
    assert importing.stranger is None
    importing.merge()
    assert holdings(ann) == {"Ann": ["anns"], "Ben": ["bens"]}


def test_an_unused_device_takes_everybody_unasked():
    stores, fresh = household("Ann", "Ben", "Cleo"), device().store
    Import(fresh, KEYS, file_of(*stores)).merge()
    assert holdings(fresh) == holdings(stores[0])


def test_a_stranger_is_asked_about_once_and_is_then_known_on_both_devices():
    (phone,), (ann, ben) = household("Benjy"), household("Ann", "Ben")
    file, before = file_of(phone), dict(ann.memory)
    importing = Import(ann, KEYS, file)
    assert (importing.stranger.identity.name, ann.memory) == ("Benjy", before)
    importing.place(ben)
    importing.merge()
    assert list(holdings(ann).values()) == [["anns"], ["benjys", "bens"]]
    assert [each.prefix for each in Import(ann, KEYS, file_of(phone)).owners] == [ben.prefix]
    assert Import(phone, KEYS, file_of(ben)).stranger is None


@pytest.mark.parametrize(("name", "offered"), [("BEN", "Ben"), ("Cleo", None)])
def test_a_stranger_is_first_offered_the_player_of_the_same_name(name, offered):
    ann, _ = household("Ann", "Ben")
    importing = Import(ann, KEYS, file_of(*household(name)))
    assert (importing.namesake and importing.namesake.name) == offered
    assert not offered or importing.namesake in importing.candidates


def test_two_players_of_one_name_are_told_apart_without_being_renamed():
    (here,), (there,) = household("Ann"), household("Ann")
    importing = Import(here, KEYS, file_of(there))
    importing.place(None)
    importing.merge()
    assert list(holdings(here)) == ["Ann", "Ann (2)"]
    Import(there, KEYS, file_of(*importing.owners)).merge()
    assert list(holdings(there)) == ["Ann"]


def test_nothing_is_brought_back_for_a_player_who_has_been_removed():
    ann, ben = household("Ann", "Ben")
    file = file_of(ben)
    Lexicon(ben).remove("bens")
    report = Import(ann, KEYS, file).merge()
    players.remove_player(ben, KEYS)
    report.bring_back(*report.deleted)
    assert [name for name in ann.names() if ben.prefix in name] == []


def test_an_import_lists_what_was_earned_and_not_the_housekeeping():
    (ann,) = household("Ann")
    ann.write(TAUGHT, ("scramble",))
    report = Import(device().store, KEYS, file_of(ann)).merge()
    assert report.summary() == "Imported: lexicon (1 new)."


def test_someone_who_plays_alone_on_two_devices_is_never_asked():
    phone, laptop = device(storage_of(1)), device(storage_of(2))
    for file in exported(laptop), export_of(1), export_of(2):
        assert Import(phone.store, KEYS, file).stranger is None
    assert Import(phone.store, KEYS, file_of(*household("Ann"))).stranger is not None


def test_players_outlast_damage_to_the_roster():
    ann, _ = household("Ann", "Ben")
    everybody = holdings(ann)
    ann.memory["inkhoard:players"] = "{"
    players.mend_roster(ann)
    assert holdings(ann) == everybody
