"""Run by `python dev.py test --from-release`: this version is deployed over each release."""

import json

import pytest
from playwright.sync_api import expect

from inkhoard.server import Server
from tests.browser.harness import BASE, wait_for, wait_ready
from tests.browser.player import (
    control,
    downloaded,
    go,
    letters_in,
    lexicon_words,
    notice,
    part,
    stat,
    upload,
    wait_until_alike,
)
from tests.browser.test_updates import UPDATE, version_of
from tools.player import GAMES, PlaywrightPlayer
from tools.release import RELEASES, release_files
from tools.site.build import site_files
from tools.site.facts import facts_in

FIGURES = {
    "scramble": ("score", "word"),
    "vocabula": ("score", "word"),
    "forge": ("hp", "enemy-hp"),
}
FETCH_TEXT = "async (path) => new TextDecoder().decode(await inkhoard.fetch(path))"


def standing(page, game):
    """The figures and tiles of a game under way."""
    go(page, f"/{game}")
    if control(page, "resume").is_visible():
        control(page, "resume").click()
    tiles = letters_in(page, "grid" if game == "forge" else "rack")
    return [stat(page, name) for name in FIGURES[game]], tiles


@pytest.mark.parametrize("release", RELEASES)
def test_a_player_with_games_open_is_updated_and_loses_nothing(visit, release):
    with Server(release_files(release), base=BASE).running() as server:
        visit.url = server.url
        page = visit("/settings", service_worker=True)
        player = PlaywrightPlayer(page)
        wait_for(page, "offline-ready")
        page.get_by_label("High contrast").check()
        for game in GAMES:
            player.go(f"/{game}")
            player.play_word()
            page.clock.run_for(3000)
            if "next" in player.look().actions:
                player.use("next")
        old_tab = visit("/lexicon", context=page.context)

        server.files = site_files()
        assert page.evaluate(UPDATE) == "installed"
        expect(control(page, "update")).to_have_count(0)  # Never in the middle of a game.
        player.play_word()
        before, words = {game: standing(page, game) for game in GAMES}, lexicon_words(page)
        go(page, "/", "home")
        with page.expect_navigation():
            control(page, "update").click()
        wait_ready(page)
        wait_for(page, "offline-ready")
        server.files = {}

        assert version_of(page) == facts_in(site_files())["version"]
        assert stat(page, "lexicon") == len(words) >= len(GAMES)
        expect(page.locator("html")).to_have_attribute("data-contrast", "high")
        assert {game: standing(page, game) for game in GAMES} == before
        for game in GAMES:
            player.go(f"/{game}")
            player.play_word()
        expect(notice(page)).to_be_empty()
        assert lexicon_words(page) > words

        # The tab that is still the release has its own files, and harms nothing.
        assert json.loads(old_tab.evaluate(FETCH_TEXT, "data/definitions/a.json"))
        go(old_tab, "/", "home")
        go(page, "/players")
        page.locator('input[name="name"]').fill("Ben")
        control(page, "add-player").click()
        go(page, "/settings")
        downloaded(page, control(page, "export-everybody"))  # That gives each player an id.
        wait_until_alike(page, old_tab)
        words, before = lexicon_words(page), {game: standing(page, game) for game in GAMES}
        go(page, "/settings")
        go(old_tab, "/scramble/daily")
        PlaywrightPlayer(old_tab).play_word()
        go(old_tab, "/settings")
        upload(control(page, "import"), downloaded(old_tab, control(old_tab, "export")))
        expect(part(page, "report")).to_contain_text("For Player 1, Ben.")
        assert lexicon_words(page) >= words
        assert {game: standing(page, game) for game in GAMES} == before
