"""What the docs add, a game and a kind of question, is built from their listings into a copy."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.core.learning.repetition import Grade
from inkhoard.folder import read_folder
from inkhoard.server import Server
from tests.browser.harness import reload
from tests.browser.learning.helpers import NOW, record_of
from tests.browser.player import control, downloaded, expect_screen, go, part, saved_game, stat
from tests.browser.study.helpers import due_with, exam_deck, go_on, question
from tools.paths import CACHE, NODE_MODULES, ROOT

GAME_GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
STUDY_GUIDE = (ROOT / "docs" / "study.md").read_text("utf-8")
LISTING = re.compile(r'```\w+ title="(.*?)"\n(.*?)```', re.DOTALL)
AFTER_THE_ROWS = "\n    row: KindRow\n"


def add_the_game(root):
    """Its screens as the released guide wrote them are added too, as a game called Gaps."""
    listings = dict(LISTING.findall(GAME_GUIDE))
    assert all(name.startswith("game/vowels/") for name in listings)
    screens = Path(__file__).with_name("released_screens.txt").read_text("utf-8")
    released = listings | {"game/vowels/screens.py": screens}
    gaps = {as_gaps(name): as_gaps(text) for name, text in released.items()}
    for name, text in (listings | gaps).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    line = re.search("GAME_NAMES = .*", GAME_GUIDE)[0].replace(")", ', "gaps")')
    main = root / "game" / "main.py"
    main.write_text(re.sub("GAME_NAMES = .*", line, main.read_text("utf-8")), "utf-8")


def as_gaps(text):
    return text.replace("vowels", "gaps").replace("Vowels", "Gaps")


def add_the_question(root):
    ((module, row),) = LISTING.findall(STUDY_GUIDE)
    rows, rest = (root / module).read_text("utf-8").split(AFTER_THE_ROWS)
    (root / module).write_text(rows + row + AFTER_THE_ROWS + rest, "utf-8")


@pytest.fixture(scope="module")
def extended_site(tmp_path_factory):
    ignored = shutil.ignore_patterns(".*", "node_modules", "tests", "dist", "__pycache__")
    root = shutil.copytree(ROOT, tmp_path_factory.mktemp("guides") / "checkout", ignore=ignored)
    for shared in NODE_MODULES, CACHE:
        (root / shared.name).symlink_to(shared)
    add_the_game(root)
    add_the_question(root)
    command = [sys.executable, "-m", "tools.cli", "build"]
    environment = {"PATH": os.environ["PATH"], "PYTHONUTF8": "1"}
    built = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    with Server(read_folder(root / "dist")).running() as server:
        yield server


@pytest.fixture
def visit(visit, extended_site):
    visit.url = extended_site.url
    return visit


def answer(page, game="vowels"):
    state = saved_game(page, game)
    word = state["words"][len(state["marks"])]
    page.locator(f'[value="{re.search("[aeiou]|$", word)[0] or "a"}"]').click()
    return word


def test_one_folder_and_one_line_add_a_game_to_the_whole_site(visit):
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


def play_up_to_the_new_kind(page):
    """It returns the card that is asked. This process lacks the kind, so it reads plain JSON."""
    while True:
        expect(control(page, "skip")).to_be_visible()
        state = saved_game(page, "study")
        if state["kinds"][state["index"]] == "dial-gap":
            return exam_deck().card(state["words"][state["index"]])
        control(page, "skip").click()
        go_on(page, by_touch=False)
        control(page, "quit").click()
        control(page, "again").click()


def test_one_row_adds_a_question_that_is_asked_marked_saved_and_reopened(visit, words):
    cards = map(exam_deck().card, list(words.decks["exam"])[:60])
    due = {card.word: 8 for card in cards if card.gap.form == card.word}
    page = visit("/study?deck=exam", storage=due_with(**due), snapshot=False)
    control(page, "start").click()

    card = play_up_to_the_new_kind(page)
    expect(question(page)).to_have_attribute("data-question", "dial-gap")
    expect(part(page, "task")).to_have_text("Spell the missing word")
    expect(part(page, "prompt")).to_have_text(card.gap.sentence)
    page.keyboard.type(card.word)
    expect(part(page, "back")).to_contain_text("Back in")
    reload(page)
    expect(part(page, "grade")).to_have_text("Right")
    expect(part(page, "prompt")).to_have_text(card.filled_gap)
    assert saved_game(page, "study")["grades"][-1] == Grade.GOOD
    assert record_of(page, card.word).memory.seen >= NOW
