"""Plays a little of everything in a browser, and keeps what was stored, exported and shared.

Run `python -m tests.saves.record` once for each new format.
"""

import json
from pathlib import Path

from game.core.saves.backup import FORMAT
from tests.browser.forge import helpers as forge
from tests.browser.harness import visiting
from tests.browser.player import HEAR_SHARING, control, downloaded, expect_screen, go
from tests.browser.scramble import helpers as scramble
from tests.browser.vocabula import helpers as vocabula

LINKS = {}


def note_link(page, kind, action="challenge"):
    control(page, action).click()
    LINKS[kind] = page.evaluate("shared").partition("#")[2]


def play_scramble(page):
    go(page, "/scramble")
    scramble.pick(page, category="food")
    control(page, "start").click()
    page.clock.run_for(32_000)
    scramble.win(page, 9)
    note_link(page, "scramble")
    go(page, "/scramble/daily")
    control(page, "start").click()
    scramble.win(page, 2)
    control(page, "hint").click()


def play_vocabula(page):
    go(page, "/vocabula/daily")
    control(page, "start").click()
    vocabula.win(page, 5)
    note_link(page, "vocabula")
    go(page, "/vocabula")
    page.locator('[name="rarity"][value="rare"]').check()
    control(page, "start").click()
    vocabula.win(page, 1)
    control(page, "hint").click()


def play_forge(page):
    go(page, "/forge/daily")
    control(page, "start").click()
    forge.cast_a_word(page)
    while not forge.saved_run(page).is_over:
        page.keyboard.press("4")
    expect_screen(page, "forge-end")
    note_link(page, "forge")
    go(page, "/forge")
    page.locator('[value="apprentice"]').check()
    control(page, "start").click()
    forge.cast_a_word(page)


def learn(page):
    go(page, "/lists")
    page.locator('[name="name"]').fill("Week 3 · café")
    page.locator('[name="words"]').fill("harbour\nquill - a pen made from a feather\nvoyage")
    control(page, "save").click()
    note_link(page, "list", "share")
    go(page, "/lists")
    page.locator('[name="words"]').fill("anchor, gal")
    go(page, "/lexicon")
    control(page, "star").first.click()
    page.clock.fast_forward(21 * 3600_000)
    go(page, "/review")
    control(page, "start").click()
    control(page, "skip").click()
    control(page, "next").click()


if __name__ == "__main__":
    with visiting() as visit:
        page = visit("/", init_script=HEAR_SHARING)
        for play in (play_scramble, play_vocabula, play_forge, learn):
            play(page)
        go(page, "/settings")
        page.get_by_label("Look up typed topics").uncheck()
        folder = Path(__file__).parent / f"format-{FORMAT}"
        folder.mkdir()
        (folder / "export.json").write_bytes(downloaded(page, control(page, "export")))
        (folder / "links.json").write_text(json.dumps(LINKS, indent=0))
        storage = page.evaluate("({ ...localStorage })")
        (folder / "storage.json").write_text(json.dumps(storage, indent=0, sort_keys=True))
