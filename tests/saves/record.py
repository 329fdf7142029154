"""Plays a little of everything in a browser, and keeps what was stored and what was exported.

Run `python -m tests.saves.record` once for each new format.
"""

import json
from pathlib import Path

from game.core.store import FORMAT
from tests.browser.forge import helpers as forge
from tests.browser.harness import visiting
from tests.browser.player import control, downloaded, expect_screen, go
from tests.browser.scramble import helpers as scramble
from tests.browser.vocabula import helpers as vocabula


def play_scramble(page):
    go(page, "/scramble")
    scramble.pick(page, category="food")
    control(page, "start").click()
    page.clock.run_for(32_000)
    scramble.win(page, 9)
    go(page, "/scramble/daily")
    control(page, "start").click()
    scramble.win(page, 2)
    control(page, "hint").click()


def play_vocabula(page):
    go(page, "/vocabula/daily")
    control(page, "start").click()
    vocabula.win(page, 5)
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
    go(page, "/forge")
    page.locator('[value="apprentice"]').check()
    control(page, "start").click()
    forge.cast_a_word(page)


def learn(page):
    go(page, "/lists")
    page.locator('[name="name"]').fill("Week 3 · café")
    page.locator('[name="words"]').fill("harbour\nquill - a pen made from a feather\nvoyage")
    control(page, "save").click()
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
        page = visit("/")
        for play in (play_scramble, play_vocabula, play_forge, learn):
            play(page)
        go(page, "/settings")
        page.get_by_label("Look up typed topics").uncheck()
        folder = Path(__file__).parent / f"format-{FORMAT}"
        folder.mkdir()
        (folder / "export.json").write_bytes(downloaded(page, control(page, "export")))
        storage = page.evaluate("({ ...localStorage })")
        (folder / "storage.json").write_text(json.dumps(storage, indent=0, sort_keys=True))
