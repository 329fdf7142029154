"""A press that was meant for what was there does nothing, and scripts still work."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.forge import helpers as forge
from tests.browser.player import (
    centre,
    control,
    expect_screen,
    let_animations_run,
    letters_in,
    part,
    saved_game,
    stat,
    swipe,
    tiles_in,
)
from tests.browser.scramble import helpers as scramble
from tests.browser.vocabula import helpers as vocabula

PHONE = {"size": (390, 720), "touch": True}
# A busy machine may take longer than the guard lasts to send a second press, so a test of a real
# clock holds the guard's timers until it lets them go. The times of the presses are still real.
HOLD_GUARD = """{
  const [wait, play, held] = [setTimeout, Animation.prototype.play, []];
  window.holding = true;
  const runOut = (stopwatch) => new Promise((done) => {
    stopwatch.addEventListener("finish", done);
    play.call(stopwatch);
  });
  window.letGo = async () => { holding = false; await Promise.all(held.splice(0).map(runOut)); };
  window.setTimeout = (ring, ms, ...rest) =>
    holding && ms === 400 ? 0 : wait(ring, ms, ...rest);
  Animation.prototype.play = function () {
    holding ? held.push(this) : play.call(this);
  };
}"""


def double_tap(page, spot, gap_ms):
    """A real finger, which lands a little off the second time."""
    lifted = time.time() - 1 / 60
    for began, slip in ((lifted - gap_ms / 1000, 0), (lifted, 6)):
        swipe(page, [(spot[0] + slip, spot[1] - slip)], began)
        page.evaluate("new Promise(requestAnimationFrame)")


def hints_taken(page):
    return len(saved_game(page, "vocabula")["tiles"]["hinted"])


@pytest.mark.parametrize(("gap_ms", "taken"), [(20, 2), (80, 1), (300, 1)])
def test_a_second_touch_is_ignored_unless_no_hand_could_make_it(visit, gap_ms, taken):
    page = vocabula.resumed(visit, "elephant", now=None, init_script=HOLD_GUARD, **PHONE)
    double_tap(page, centre(control(page, "hint")), gap_ms)
    assert hints_taken(page) == taken
    page.evaluate("letGo()")
    control(page, "hint").tap()
    assert hints_taken(page) == taken + 1


@pytest.mark.parametrize("now", [None, "2026-12-25T12:00"], ids=["real clock", "paused clock"])
def test_a_script_clicks_one_control_straight_after_another(visit, now):
    page = vocabula.resumed(visit, "elephant", "otter", "heron", now=now, **PHONE)
    for _ in range(3):
        control(page, "hint").click()
    assert hints_taken(page) == 3
    for action in ("skip", "next", "skip", "next", "pause", "quit", "confirm"):
        control(page, action).tap()
    expect_screen(page, "vocabula-start")


def test_the_guard_ends_by_real_time_when_a_script_has_stopped_the_clock(visit):
    page = vocabula.resumed(visit, "elephant", **PHONE)
    for _ in range(3):
        control(page, "hint").click()
        page.clock.run_for(120)
    assert hints_taken(page) == 3


def test_taps_while_the_clock_stands_still_all_count_but_a_double_click_is_one(visit):
    page = vocabula.resumed(visit, "elephant", **PHONE)
    spot = centre(control(page, "hint"))
    page.touchscreen.tap(*spot)
    page.touchscreen.tap(*spot)
    assert hints_taken(page) == 2
    control(page, "hint").dblclick()
    assert hints_taken(page) == 3


def test_tiles_and_other_spots_take_taps_at_any_speed(visit):
    page = scramble.resumed(visit, "otter", "heron", now=None, init_script=HOLD_GUARD, **PHONE)
    page.touchscreen.tap(*centre(control(page, "shuffle")))
    scramble.tap_word(page, submit=False)
    assert letters_in(page, "answer") == "otter"
    expect(page.locator(".tap-shield")).to_have_count(0)


def test_a_tapped_tile_takes_no_focus_and_enter_is_not_for_a_button_tapped_earlier(visit):
    page = scramble.resumed(visit, "otter", "heron", **PHONE)
    control(page, "shuffle").tap()
    scramble.tap_word(page, submit=False)
    expect(control(page, "shuffle")).to_be_focused()
    page.keyboard.press("Enter")
    assert stat(page, "streak") == 1


def test_a_double_tap_on_a_words_last_tile_places_none_of_the_next_word(visit):
    options = {"choices": {"mode": "speed"}, "now": None, "init_script": HOLD_GUARD, **PHONE}
    page = scramble.resumed(visit, "otter", "heron", **options)
    page.keyboard.type("otte")
    double_tap(page, centre(tiles_in(page, "rack")), 150)
    assert (stat(page, "solved"), letters_in(page, "answer")) == (1, "")


def test_a_habitual_enter_leaves_the_card_showing(visit):
    page = vocabula.resumed(visit, "otter", "heron", now=None, init_script=HOLD_GUARD)
    page.keyboard.type("otter")
    page.keyboard.press("Shift", delay=120)
    page.keyboard.press("Enter")
    assert saved_game(page, "vocabula")["phase"] == "card"
    page.evaluate("letGo()")
    page.keyboard.press("Enter")
    expect(page.locator('[data-stat="word"]')).to_have_attribute("data-value", "2")


def test_enter_at_once_or_after_a_look_moves_on_and_a_quick_one_still_submits(visit):
    page = vocabula.resumed(visit, "otter", "heron", "stoat")
    for word, pause_ms in (("otter", 0), ("heron", 450)):
        page.keyboard.type(word)
        page.clock.run_for(pause_ms)
        page.keyboard.press("Enter")
    assert stat(page, "word") == 3
    page = scramble.resumed(visit, "otter", "heron")
    page.keyboard.type("otter")
    page.clock.run_for(120)
    page.keyboard.press("Enter")
    assert stat(page, "score") == 18


def test_the_buzzer_drops_a_curtain_that_takes_late_taps(visit):
    page = scramble.resumed(visit, "otter", "heron", "stoat", choices={"mode": "speed"}, **PHONE)
    page.keyboard.type("otter")
    let_animations_run(page)
    page.clock.run_for(60_000)
    buzzer, tapped = page.evaluate("""() => {
      const { x, y } = document.querySelector("[data-action=again]").getBoundingClientRect();
      const under = document.elementFromPoint(x + 20, y + 20).closest("[data-part=buzzer]");
      return [under?.innerText.split(/\\n+/), [x + 20, y + 20]];
    }""")
    assert buzzer == ["Time’s up!", "1 word solved", "The animal was HERON"]
    page.touchscreen.tap(*tapped)
    expect_screen(page, "scramble-results")
    expect(part(page, "buzzer")).to_have_count(0)
    control(page, "again").tap()
    expect_screen(page, "scramble-play")


RUSSIAN = dict(zip("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить", strict=True))


def type_in_russian(page, word):
    for letter in word:
        key = {"key": RUSSIAN[letter], "code": f"Key{letter.upper()}"}
        page.locator("[data-screen]").dispatch_event("keydown", key)


def test_a_keyboard_in_another_alphabet_spells_by_its_latin_letters(visit):
    page = visit("/scramble", storage=scramble.round_of("otter") | vocabula.round_of("heron"))
    for game, word in (("scramble", "otter"), ("vocabula", "heron")):
        page.goto(f"{visit.url}#/{game}")
        expect_screen(page, f"{game}-play")
        control(page, "resume").click()
        type_in_russian(page, word)
        assert letters_in(page, "answer") == word
    page.goto(f"{visit.url}#/forge")
    control(page, "start").click()
    type_in_russian(page, word := forge.word_on(letters_in(page, "grid")))
    assert forge.traced_word(page).lower() == word
    page.locator("[data-screen]").dispatch_event("keydown", {"key": "ж", "code": "Semicolon"})
    expect(page.locator(".toast")).to_contain_text("Switch your keyboard to English")
