"""A page that is lent again holds nothing of the test that had it before."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import FROM_SNAPSHOT, reload, restart
from tests.browser.learning.helpers import asked, missed
from tests.browser.player import (
    BLOCK_STORAGE,
    control,
    expect_screen,
    go,
    letters_in,
    part,
    set_hidden,
)

pytestmark = pytest.mark.skipif(not FROM_SNAPSHOT, reason="every visit is a first one")

SURVEY = """() => ({
  now: Date.now(),
  size: [innerWidth, innerHeight],
  media: ["print", "(prefers-color-scheme: dark)", "(prefers-reduced-motion)"]
    .map((query) => matchMedia(query).matches),
  stored: [Object.keys(localStorage), Object.keys(sessionStorage)],
  canGoBack: navigation.canGoBack,
  patches: [document.hidden, window.leftover, navigator.vibrate.name, "clipboard" in navigator],
  root: ["style", "data-theme", "data-motion", "data-contrast"]
    .map((name) => document.documentElement.getAttribute(name)),
  text: document.body.innerText,
})"""
PATCHES = "window.leftover = navigator.vibrate = () => {}; delete Navigator.prototype.clipboard"


@pytest.fixture
def next_test(visit):
    """Ends the visits so far as the end of a test does, and then makes another."""

    def visit_again(*arguments, **options):
        visit.close()
        return visit(*arguments, **options)

    return visit_again


def test_a_reused_page_is_like_a_newly_loaded_one(visit, next_test):
    new = visit("/scramble", context=visit.new_context())
    expected = new.evaluate(SURVEY)
    control(new, "start").click()
    rack = letters_in(new, "rack")

    device = {"size": (360, 640), "now": "2027-03-01T09:00", "color_scheme": "dark"}
    used = next_test("/nowhere", storage=missed("otter"), reduced_motion=True, **device)
    go(used, "/settings")
    used.get_by_label("High contrast").check()
    reload(used)
    go(used, "/scramble")
    control(used, "start").click()
    used.clock.run_for(5000)
    used.evaluate(f"() => {{ {PATCHES}; document.documentElement.style.fontSize = '200%' }}")
    used.emulate_media(media="print")
    set_hidden(used, True)

    page = next_test("/scramble")
    assert page is used
    assert page.evaluate(SURVEY) == expected
    control(page, "start").click()
    assert letters_in(page, "rack") == rack


def test_the_last_game_hears_no_key_and_its_clock_saves_nothing(visit, next_test):
    used = visit("/scramble")
    control(used, "start").click()
    page = next_test("/settings")
    page.keyboard.press("1")
    page.clock.run_for(60_000)
    assert (page is used, page.evaluate("Object.keys(localStorage)")) == (True, [])


def test_python_fetches_its_files_again_and_no_route_or_listener_is_left(visit, next_test):
    def review(page):
        with page.expect_request("**/fsrs*"), page.expect_request("**/data/pack/*"):
            go(page, "/review")
            control(page, "start").click()
            page.keyboard.type(asked(page))
        expect(part(page, "back")).to_contain_text("Back in")

    used = visit(storage=missed("otter"))
    review(used)
    used.route("**/*", lambda route: route.abort())
    heard = []
    used.on("request", lambda request: heard.append(request.url))
    page = next_test(storage=missed("otter"))
    assert page is used
    review(page)
    assert heard == []


def test_a_restart_forgets_what_was_not_stored_as_a_reload_does(visit):
    page = visit("/scramble", init_script=BLOCK_STORAGE)
    control(page, "start").click()
    expect_screen(page, "scramble-play")
    restart(page)
    expect_screen(page, "scramble-start")


@pytest.mark.parametrize(
    "lasting_change",
    [reload, lambda page: page.context.set_offline(True)],
    ids=["a script run at loading", "no network"],
)
def test_a_page_that_cannot_be_put_back_is_not_lent_again(visit, lasting_change):
    used = visit(init_script=BLOCK_STORAGE)
    lasting_change(used)
    visit.close()
    assert used.is_closed()
