"""Journey's own layouts, and the notebook's two colours."""

from playwright.sync_api import expect

from tests.browser.player import SIZES, finish_animations, go, overflow, resize
from tests.browser.vocabula.journey_helpers import crossword, largest_page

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
