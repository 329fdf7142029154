"""The kind of question that the docs add with one row is built into a copy of the checkout."""

import re
import shutil

from playwright.sync_api import expect

from game.core.learning.repetition import Grade
from inkhoard.folder import read_folder
from inkhoard.server import Server
from tests.browser.harness import Visitor, reload
from tests.browser.learning.helpers import NOW, record_of
from tests.browser.player import control, part, saved_game
from tests.browser.study.helpers import due_with, exam_deck, go_on, question
from tests.browser.test_fourth_game import build
from tools.paths import CACHE, NODE_MODULES, ROOT

GUIDE = (ROOT / "docs" / "study.md").read_text("utf-8")
((MODULE, ROW),) = re.findall(r'```python title="(.*?)"\n(.*?)```', GUIDE, re.DOTALL)
AFTER_THE_ROWS = "\n    row: KindRow\n"


def site_with_the_row(folder):
    ignored = shutil.ignore_patterns(".*", "node_modules", "tests", "dist", "__pycache__")
    root = shutil.copytree(ROOT, folder / "checkout", ignore=ignored)
    for shared in NODE_MODULES, CACHE:
        (root / shared.name).symlink_to(shared)
    rows, rest = (root / MODULE).read_text("utf-8").split(AFTER_THE_ROWS)
    (root / MODULE).write_text(rows + ROW + AFTER_THE_ROWS + rest, "utf-8")
    built = build(root)
    assert built.returncode == 0, built.stderr
    return read_folder(root / "dist")


def option(page, text):
    return control(page, "choose").filter(has=page.get_by_text(text, exact=True))


def play_up_to_the_new_kind(page):
    """It returns the card that is asked. This process lacks the kind, so it reads plain JSON."""
    while True:
        expect(control(page, "skip")).to_be_visible()
        state = saved_game(page, "study")
        card, kind = (
            exam_deck().card(state["words"][state["index"]]),
            state["kinds"][state["index"]],
        )
        if kind == "name":
            return card
        option(page, card.meaning if kind == "choose" else card.word).click()
        go_on(page, by_touch=False)


def test_one_row_adds_a_question_that_is_asked_marked_saved_and_reopened(browser, tmp_path, words):
    cards = map(exam_deck().card, list(words.decks["exam"])[:100])
    plain = [c for c in cards if c.gap and c.gap.form == c.word and c.clue == c.meaning]
    due = {card.word: 3 for card in plain if len(card.wrong_forms) == len(card.wrong_meanings) == 6}
    with Server(site_with_the_row(tmp_path)).running() as server:
        visit = Visitor(browser, server.url)
        page = visit("/study?deck=exam", storage=due_with(**due), snapshot=False)
        control(page, "start").click()

        card = play_up_to_the_new_kind(page)
        expect(question(page)).to_have_attribute("data-question", "name")
        expect(part(page, "task")).to_have_text("Which word means this?")
        expect(part(page, "prompt")).to_have_text(card.meaning)
        options = part(page, "text").all_inner_texts()
        wrong = [each for each in options if each != card.word]
        assert (len(options), len(set(wrong) & set(card.wrong_forms))) == (4, 3)

        option(page, wrong[0]).click()
        expect(part(page, "grade")).to_have_text("Not quite")
        reload(page)
        expect(part(page, "grade")).to_have_text("Not quite")
        expect(part(page, "text")).to_have_text(options)
        expect(option(page, wrong[0])).to_contain_text("Wrong:")
        expect(option(page, card.word)).to_contain_text("Right:")
        expect(part(page, "example")).to_have_text(card.example)

        go_on(page, by_touch=False)
        card = play_up_to_the_new_kind(page)
        option(page, card.word).click()
        expect(part(page, "back")).to_contain_text("Back in")
        assert saved_game(page, "study")["grades"][-1] == Grade.GOOD
        assert record_of(page, card.word).memory.seen >= NOW
        visit.close()
    assert not visit.problems
