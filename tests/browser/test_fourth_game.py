"""The game that the docs walk through, built from their listings into a copy of the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from inkhoard.folder import read_folder
from inkhoard.server import Server
from tests.browser.harness import Visitor, reload
from tests.browser.player import control, downloaded, expect_screen, go, part, saved_game, stat
from tools.paths import CACHE, NODE_MODULES, ROOT

GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
LISTINGS = dict(re.findall(r'```\w+ title="(.*?)"\n(.*?)```', GUIDE, re.DOTALL))
# The screens as the released guide wrote them. They are built in too, as a game called Gaps.
RELEASED = {
    **LISTINGS,
    "game/vowels/screens.py": Path(__file__).with_name("released_screens.txt").read_text("utf-8"),
}


def as_gaps(text):
    return text.replace("vowels", "gaps").replace("Vowels", "Gaps")


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns(".*", "node_modules", "tests", "dist", "__pycache__")
    root = shutil.copytree(ROOT, tmp_path / "checkout", ignore=ignored)
    for shared in NODE_MODULES, CACHE:
        (root / shared.name).symlink_to(shared)
    assert all(name.startswith("game/vowels/") for name in LISTINGS)
    gaps = {as_gaps(name): as_gaps(text) for name, text in RELEASED.items()}
    for name, text in (LISTINGS | gaps).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    line = re.search("GAME_NAMES = .*", GUIDE)[0].replace(")", ', "gaps")')
    main = root / "game" / "main.py"
    main.write_text(re.sub("GAME_NAMES = .*", line, main.read_text("utf-8")), "utf-8")
    return root


def build(checkout):
    command = [sys.executable, "-m", "tools.cli", "build"]
    environment = {"PATH": os.environ["PATH"], "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)


def answer(page, game="vowels"):
    state = saved_game(page, game)
    word = state["words"][len(state["marks"])]
    page.locator(f'[value="{re.search("[aeiou]|$", word)[0] or "a"}"]').click()
    return word


def test_one_folder_and_one_line_add_a_game_to_the_whole_site(browser, checkout):
    built = build(checkout)
    assert built.returncode == 0, built.stderr
    with Server(read_folder(checkout / "dist")).running() as server:
        visit = Visitor(browser, server.url)
        page = visit("/", size=(360, 640), snapshot=False)
        page.get_by_role("navigation", name="Games").get_by_role("link", name="Vowels").click()
        control(page, "start").click()
        first = answer(page)
        puzzle = part(page, "puzzle").inner_text()
        reload(page)
        expect(part(page, "puzzle")).to_have_text(puzzle)

        go(page, "/daily", "daily")
        page.locator('[data-daily="vowels"]').click()
        control(page, "start").click()
        daily = [answer(page) for _ in range(3)]
        expect_screen(page, "vowels-results")
        assert stat(page, "score") == 3
        go(page, "/daily", "daily")
        expect(page.locator("a.done-vowels")).to_have_attribute("aria-label", re.compile("Vowels"))

        go(page, "/lexicon", "lexicon")
        page.locator('[name="game"]').select_option(label="Vowels")
        expect(page.locator("[data-word]")).to_have_count(len({first, *daily}))
        go(page, "/settings", "settings")
        exported = json.loads(downloaded(page, control(page, "export")))["saved"]
        assert exported["vowels:seats"]["free"]["words"][0] == first
        assert exported["vowels:days"]["2026-12-25"][3] == 3

        go(page, "/gaps/daily", "gaps-start")
        control(page, "start").click()
        assert saved_game(page, "gaps")["day"] == 25
        for _ in range(3):
            answer(page, "gaps")
        expect_screen(page, "gaps-results")
        visit.close()
    assert not visit.problems
