"""Storage and files with several players, and carrying a file from one page to another."""

from functools import cache

from playwright.sync_api import expect

from game.core.learning.lessons import Learned
from game.core.lists.wordlists import drop_list
from game.core.saves import players
from tests.browser.player import control, downloaded, go, part, upload
from tests.saves.carrying import device, exported, imported, save_list

LONGEST_NAME = "W" * players.LONGEST_NAME


def report(page):
    return part(page, "report")


def export_from(page):
    go(page, "/settings", "settings")
    return downloaded(page, control(page, "export"))


def import_on(page, file):
    go(page, "/settings", "settings")
    upload(control(page, "import"), file)
    expect(report(page)).not_to_be_empty()


def carry(source, target):
    import_on(target, export_from(source))


def twelve_players():
    store = device().store
    players.rename(store, LONGEST_NAME, "drop")
    for name in ["Ann", "Ben", "Cleo", "Dev", "Émile", "Farah", "Gus", "Hana", "Ivo", "Jo", "Kit"]:
        players.add_player(store, name)
    return dict(store.memory)


def named_file():
    players.rename((phone := device()).store, LONGEST_NAME, "fish")
    return exported(phone)


@cache
def _diverged():
    """One device deleted a word and a list, and both changed one meaning."""
    here, there = device(), device()
    there.apply(Learned("otter"), "scramble")
    save_list(there, "Week 1", "a", otter="")
    save_list(there, "Week 2", "b", newt="")
    imported(here, exported(there))
    here.lexicon.remove("otter")
    drop_list(here.store, "a")
    for each, meaning in (here, "A small amphibian."), (there, "An eft, grown up."):
        save_list(each, "Week 2", "b", newt=meaning)
    return dict(here.store.memory), exported(there)


def after_deleting():
    return _diverged()[0]


def file_before_deleting():
    return _diverged()[1]


FILES = {"named": named_file, "older": file_before_deleting}
