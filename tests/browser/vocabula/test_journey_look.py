"""Journey's layouts, and Vocabula's screens in each of the notebook's colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe_violations
from tests.browser.player import SIZES, control, finish_animations, go, overflow, resize
from tests.browser.vocabula.helpers import round_of
from tests.browser.vocabula.journey_helpers import crossword, largest_page, typed, with_finished
from tests.vocabula.journey_player import bonus_words

BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
LIGHT, DARK = "rgb(251, 245, 228)", "rgb(34, 37, 46)"


def test_the_largest_grid_fits_with_its_dial_and_its_cells_can_be_read(visit):
    sheet = largest_page()
    page = crossword(visit, sheet.number)
    for size in [*SIZES, (320, 568), (568, 320)]:
        resize(page, size)
        finish_animations(page)
        cells = page.locator('[data-part="cells"] > *').evaluate_all(BOXES)
        (dial,) = page.locator(".dial").evaluate_all(BOXES)
        assert overflow(page) == [0, 0], size
        assert min(cell["width"] for cell in cells) >= (28 if size in SIZES else 22), size
        for cell in cells:
            assert cell["bottom"] < dial["top"] or cell["right"] < dial["left"], size
            assert min(cell["top"], cell["left"]) >= 0, size


@pytest.mark.parametrize(
    ("scheme", "contrast"), [("light", False), ("dark", False), ("light", True), ("dark", True)]
)
def test_no_screen_of_the_notebook_breaks_an_accessibility_rule(visit, words, scheme, contrast):
    sheet = largest_page()
    chapter = range(sheet.number - (sheet.number - 1) % 10, sheet.number + 10)
    storage = with_finished({*range(1, 14), *chapter} - {sheet.number}) | round_of("otter")
    storage["inkhoard:settings"] = f'{{"v":1,"data":{{"high_contrast":{str(contrast).lower()}}}}}'
    page = crossword(visit, sheet.number, storage=storage, size=(360, 640), color_scheme=scheme)
    typed(page, sheet.words[1], bonus_words(sheet, words)[0])
    page.keyboard.type(f"1{sheet.spine[:3]}")
    faults = axe_violations(page)
    control(page, "bonus").click()
    faults += axe_violations(page)
    control(page, "close").click()
    page.keyboard.press("Escape")
    typed(page, *sheet.words[2:], sheet.spine)
    faults += axe_violations(page)
    for route in ("/journey?chapter=2", "/journey?chapter=9", "/daily"):
        go(page, f"/vocabula{route}")
        faults += axe_violations(page)
    if scheme == "dark":  # The light notebook's rounds are in test_look.py.
        go(page, "/vocabula")
        for action in ("resume", "hint", "skip", "next", "go"):
            control(page, action).click()
            faults += axe_violations(page)
    assert faults == []


def test_the_notebook_follows_the_device_unless_settings_say_otherwise(visit):
    page = visit("/vocabula", color_scheme="dark")
    paper = page.locator(".sketchbook")
    expect(paper).to_have_css("background-color", DARK)
    page.emulate_media(color_scheme="light")
    expect(paper).to_have_css("background-color", LIGHT)
    go(page, "/settings", "settings")
    page.get_by_label("Dark", exact=True).check()
    go(page, "/vocabula", "vocabula-start")
    expect(paper).to_have_css("background-color", DARK)
