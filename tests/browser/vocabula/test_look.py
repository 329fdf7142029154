"""Layouts and accessibility rules."""

import pytest

from game.core.lists.wordlists import ListWord, WordList, link_code
from game.vocabula.rules.new_rounds import LINKS
from game.vocabula.rules.round import Deal, Dealt
from tests.browser.harness import axe_violations
from tests.browser.player import (
    SIZES,
    control,
    finish_animations,
    go,
    overflow,
    resize,
    stored,
)
from tests.browser.vocabula.helpers import answer, resumed

SMALLEST = (320, 568)

# Names each control that is too small, off the side, or under another.
OUT_OF_REACH = """() => [...document.querySelectorAll("#stage :is(button, input, select)")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => {
    each.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return Math.min(width, height) < 21 || x < 0 || x + width > innerWidth || !each.contains(hit);
  })
  .map((each) => each.outerHTML)"""


def assert_fits(page, *, may_scroll=(SMALLEST,)):
    for size in [*SIZES, SMALLEST]:
        resize(page, size)
        finish_animations(page)
        sideways, down = overflow(page)
        assert (sideways, page.evaluate(OUT_OF_REACH)) == (0, []), size
        assert down == 0 or size in may_scroll, size


def test_the_longest_words_and_hints_fit_every_screen(visit, words):
    wordiest = max(words.pack.entries, key=lambda entry: len(entry.clue + entry.definition))
    page = resumed(visit, "frog", wordiest.word, "hippopotamus")
    for _ in range(3):
        page.keyboard.type("123")
        assert_fits(page)
        page.keyboard.type(answer(page)[1:])
        assert_fits(page)
        page.keyboard.press("Enter")
    assert_fits(page, may_scroll=[*SIZES, SMALLEST])
    go(page, "/vocabula", "vocabula-start")
    assert_fits(page, may_scroll=[*SIZES[:2], SMALLEST])


@pytest.mark.parametrize("high_contrast", [False, True])
def test_no_screen_breaks_an_accessibility_rule(visit, words, high_contrast):
    settings = stored(settings={"high_contrast": high_contrast})
    page = resumed(visit, "lemon", "heron", storage=settings, size=(360, 640))
    page.keyboard.type("nomel123e")
    faults = axe_violations(page)
    for action in ("pause", "help"):
        control(page, action).click()
        faults += axe_violations(page)
    page.keyboard.press("Escape")
    control(page, "resume").click()
    page.keyboard.type("mon")
    faults += axe_violations(page)
    page.keyboard.press("Enter")
    for action in ("skip", "next", "picture"):
        control(page, action).click()
        faults += axe_violations(page)
    listed = link_code(WordList("Week 1", (ListWord("otter"),)), words)
    challenge = LINKS.write(Deal(1, (Dealt("otter"),)), 340, words)
    for route in ("", "/daily", f"/list?list={listed}", f"/challenge?c={challenge}"):
        go(page, f"/vocabula{route}", "vocabula-start")
        faults += axe_violations(page)
    assert faults == []
