"""The layouts that only WordForge promises. `test_every_screen.py` checks the rest."""

from dataclasses import replace

from playwright.sync_api import expect

from game.forge.rules.classic.relics import RELICS
from game.forge.rules.model.state import Battle
from tests.browser.forge.gallery import CAMP, CROWDED, LAST_STAND, LATER_MAPS, SCENES
from tests.browser.forge.helpers import restage, resumed
from tests.browser.player import SIZES, control, overflow, part, resize

OUT_OF_SIGHT = """(all) => all
  .filter((each) => !each.closest(".wf-scroll"))
  .filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return isOutside || !each.contains(onTop);
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


OUT_OF_REACH = """(all) => all
  .filter((each) => {
    each.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || right > innerWidth || !each.contains(onTop);
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


def assert_fits(page, sizes):
    parts = page.locator(".screen :is(button, a, .wf-intent, .wf-trait, .wf-bounty):visible")
    for size in sizes:
        resize(page, size)
        assert (overflow(page), parts.evaluate_all(OUT_OF_SIGHT)) == ([0, 0], []), size


def test_every_screen_of_a_run_fits_without_scrolling(visit):
    page = resumed(visit, CROWDED, reduced_motion=True)
    expect(part(page, "clue")).not_to_be_empty()
    page.keyboard.type("planets")
    assert_fits(page, [*SIZES, (320, 568), (568, 320), (667, 320), (412, 915), (1280, 640)])
    for size in SIZES:
        resize(page, size)
        foe, hero = (part(page, f"{each}-frame").bounding_box() for each in ("foe", "hero"))
        assert foe["width"] > hero["width"] >= 40
        assert page.locator("[data-cell]").first.bounding_box()["width"] >= 48
    page.keyboard.press("Enter")
    expect(part(page, "spoils")).to_be_visible()
    assert_fits(page, [*SIZES, (320, 568)])
    restage(page, CAMP)
    assert_fits(page, SIZES)
    restage(page, LAST_STAND)
    page.keyboard.press("4")
    assert_fits(page, [*SIZES, (320, 568)])
    control(page, "again").click()
    assert_fits(page, SIZES)


SMALL = """(all) => all
  .filter((each) => each.checkVisibility() && !each.closest(".sr-only, svg"))
  .filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    const hasText = [...each.childNodes].some((node) => node.data?.trim());
    const isSmallTarget = each.matches(".wf-top :is(a, button)") && Math.min(width, height) < 44;
    return isSmallTarget || (hasText && parseFloat(getComputedStyle(each).fontSize) < 12);
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


def test_every_screen_of_an_expedition_fits_without_scrolling_and_is_legible(visit):
    page, faults = visit("/forge", size=(360, 640), reduced_motion=True), []
    for name, run in (SCENES | LATER_MAPS).items():
        restage(page, run)
        page.keyboard.type("plane" if name == "battle" else "")
        assert_fits(page, [(320, 568), (568, 320), *reversed(SIZES)])
        faults += page.locator(".screen *").evaluate_all(SMALL)
    assert faults == []


def test_the_hero_never_covers_an_intent_of_three_lines(visit):
    page = resumed(visit, SCENES["battle"], reduced_motion=True)
    for size in [(320, 568), (360, 640), (375, 667), (390, 744)]:
        resize(page, size)
        intent = part(page, "intent").bounding_box()
        for shown in page.locator(".wf-hero :is(.wf-frame, .wf-shield):visible").all():
            assert shown.bounding_box()["y"] >= intent["y"] + intent["height"], size


def test_classic_has_no_text_under_12_px_and_top_buttons_of_44(visit):
    page = visit("/forge", size=(320, 568), reduced_motion=True)
    for run in (CAMP, CROWDED):
        restage(page, run)
        page.keyboard.type("planets")
        assert page.locator(".screen *").evaluate_all(SMALL) == []


def test_every_control_can_be_reached_with_text_at_200_percent(visit):
    page, faults = visit("/forge", reduced_motion=True), []
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    controls = page.locator(".screen :is(button, a, input):visible")
    for run in (None, CAMP, *map(SCENES.get, ("battle", "spoils", "map", "shop", "riddle"))):
        if run:
            restage(page, run)
        for size in [(320, 568), (568, 320)]:
            resize(page, size)
            faults += [(size, each) for each in controls.evaluate_all(OUT_OF_REACH)]
            assert overflow(page)[0] == 0, size
    assert faults == []


def test_descend_is_in_sight_in_a_late_camp_on_the_smallest_phones(visit):
    late = replace(CAMP, battle=Battle(9, 3), hero=CAMP.hero._replace(relics=tuple(RELICS)[:20]))
    page = resumed(visit, late, reduced_motion=True)
    for size in [(320, 568), (568, 320)]:
        resize(page, size)
        assert control(page, "next").evaluate_all(OUT_OF_SIGHT) == [], size
