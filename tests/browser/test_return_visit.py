"""A return visit shows the player's own screen before Python is ready, and honours it."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game.core.learning.lexicon import Record
from tests.browser.harness import reload, wait_ready
from tests.browser.player import control, expect_screen, go, letters_in, saved, stat, stored
from tools.bench.hoard import as_storage
from tools.player import PlaywrightPlayer

WASM = "**/pyodide.asm.wasm"
NOON = 1_798_200_000  # The tests' own moment.
FORGET_SCREENS = "if (location.host) localStorage.removeItem('inkhoard-screens')"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


@contextmanager
def before_python(page, route=None, hours_later=0):
    """Loads the page anew, and lets Python start only when the block ends."""
    held = []
    page.route(WASM, lambda request: held.append(request))
    url = page.url if route is None else f"{page.url.partition('#')[0]}#{route}"
    now = page.evaluate("Date.now() / 1000")
    page.goto("about:blank")
    page.clock.set_system_time(now + 3600 * hours_later)
    page.goto(url, wait_until="commit")
    expect(page.locator("[data-screen]")).to_be_visible()
    yield
    while not held:
        page.evaluate("0")  # Lets Playwright deliver the request.
    assert page.locator("html").get_attribute("data-ready") is None
    held[0].continue_()
    wait_ready(page)
    page.unroute(WASM)


def pick(page, value):
    page.locator(f'label:has([value="{value}"])').first.click()


def test_home_is_as_python_will_draw_it_after_a_game_and_on_later_days(visit):
    history = {f"2026-12-{day}": [day, NOON, False, 100] for day in (24, 25)}
    lexicon = as_storage({"zorblat": Record(NOON, ("forge",), 1, shaky=True)})
    page = visit("/scramble", storage=stored(vocabula__days=history) | lexicon)
    PlaywrightPlayer(page).play_word()
    seen = []
    for hours in (0, 23, 24):
        with before_python(page, "/", hours):
            seen.append(page.locator(".home").inner_text())
        assert page.locator(".home").inner_text() == seen[-1]
    assert ["2-day streak" in text for text in seen] == [True, True, False]
    assert ["Done" in text for text in seen] == [True, False, False]
    assert ["Nothing due" in text for text in seen] == [True, False, False]
    assert "2 words" in seen[0]


def test_start_pressed_at_once_deals_the_choices_that_were_shown(visit):
    page = visit("/scramble")
    pick(page, "hard")
    go(page, "/settings", "settings")
    with before_python(page, "/scramble", hours_later=48):
        expect(page.locator('[value="hard"]')).to_be_checked()
        control(page, "start").dblclick()
    expect_screen(page, "scramble-play")
    assert stat(page, "time") == 15


@pytest.mark.parametrize("mode", ["normal", "daily"])
def test_with_no_screen_to_recall_start_deals_the_defaults_that_were_shown(visit, mode):
    page = visit("/scramble", init_script=FORGET_SCREENS)
    pick(page, "hard")
    pick(page, mode)
    with before_python(page):
        expect(page.locator('[value="easy"]')).to_be_checked()
        page.keyboard.press("Enter")
    expect_screen(page, "scramble-play")
    choices = saved(page, "scramble:seats")["free"]["deal"]["choices"]
    assert (choices["mode"], choices["difficulty"]) == ("normal", "easy")


def test_a_setting_changed_meanwhile_is_saved_and_the_others_are_left(visit):
    page = visit("/settings", storage=stored(settings={"untimed": True}))
    page.get_by_label("High contrast").check()
    with before_python(page):
        expect(page.locator("html")).to_have_attribute("data-contrast", "high")
        expect(page.get_by_label("Untimed")).to_be_checked()
        page.get_by_label("Play sounds").click()
        is_loud = page.get_by_label("Play sounds").is_checked()
    settings = saved(page, "settings")
    assert settings["untimed"] is settings["high_contrast"] is True
    assert settings["sound"] == is_loud


def test_typing_goes_on_in_the_same_place_once_python_has_drawn_the_screen(visit):
    page = visit("/vocabula")
    page.fill('[name="typed"]', MARKUP[:39])
    with before_python(page):
        expect(page.locator('[name="typed"]')).to_have_value(MARKUP[:39])
        page.fill('[name="typed"]', "ocan")
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("ArrowLeft")
    page.keyboard.type("e")
    expect(page.locator('[name="typed"]')).to_have_value("ocean")
    assert saved(page, "vocabula:choices")["typed"] == "ocean"


def test_a_game_under_way_is_shown_and_takes_its_taps_and_keys(visit):
    page = visit("/forge")
    control(page, "start").click()
    spelling = PlaywrightPlayer(page).look().spelling()
    grid = letters_in(page, "grid")
    with before_python(page):
        assert letters_in(page, "grid") == grid
        for _, selector in spelling[:2]:
            page.locator(selector).click()
        page.keyboard.press(spelling[2][0][0])
    expect(page.locator('[data-state~="traced"]')).to_have_count(3)


def test_a_screen_that_play_elsewhere_has_outdated_is_not_shown(visit):
    page = visit("/forge")
    control(page, "start").click()
    reload(page)
    go(page, "/settings", "settings")
    page.evaluate("localStorage.removeItem('inkhoard:forge:seats')")
    with before_python(page, "/forge"):
        expect_screen(page, "forge-start")


def test_stored_text_stays_text_and_a_forged_screen_can_do_nothing(visit):
    lists = {"a": [MARKUP, [["otter", MARKUP]]]}
    page = visit("/lists/view?id=a", storage=stored(lists=lists))
    with before_python(page):
        expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        expect(page.locator("#stage img")).to_have_count(0)

    cache = json.loads(page.evaluate("localStorage['inkhoard-screens']"))
    tree = [
        *("section", {"data-screen": "home", "onclick": "alert(1)"}, MARKUP),
        ["script", {}, "alert(1)"],
        ["a", {"href": "https://example.org/"}, "link"],
        ["img", {"src": "https://example.org/a.png"}],
    ]
    forged = json.dumps(cache | {"screens": [["first ", {"tree": tree}]]})
    page.add_init_script(f"if (location.host) localStorage['inkhoard-screens'] = {forged!r}")
    with before_python(page, "/"):
        assert page.locator("#stage").inner_html() == (
            '<section data-screen="home">&lt;img src=x onerror=alert(1)&gt;&lt;b&gt;bold&lt;/b&gt;'
            '<a>link</a><img loading="lazy"></section>'
        )


def test_erasing_everything_erases_the_remembered_screens(visit):
    page = visit("/lists", storage=stored(lists={"a": ["Secret", [["otter", ""]]]}))
    go(page, "/settings", "settings")
    reload(page)
    assert "Secret" in page.evaluate("JSON.stringify(localStorage)")
    control(page, "erase").click()
    control(page, "confirm").click()
    assert page.evaluate("localStorage.length") == 0
