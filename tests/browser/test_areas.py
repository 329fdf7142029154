"""A first visit loads the area that it opens, and the others once it is idle."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe_violations
from tests.browser.player import control, expect_screen, go, lexicon_words
from tools.player import GAMES, PlaywrightPlayer
from tools.site.facts import facts_in

THE_REST = "**/assets/game-*"
FAILURES = ["Failed to load resource"]
NEVER_IDLE = "scheduler.postTask = () => new Promise(() => {})"


@pytest.mark.parametrize("area", ["shell", *GAMES])
def test_an_area_works_with_nothing_of_the_others(visit, site, area):
    context, asked = visit.new_context(snapshot=False), []
    context.on("request", lambda request: asked.append(request.url))
    page = visit("/" if area == "shell" else f"/{area}", context=context, init_script=NEVER_IDLE)
    if area in GAMES:
        PlaywrightPlayer(page).play_word()
        assert lexicon_words(page)
    for route in facts_in(site.files)["bundles"][f"python/starters/{area}.zip.gz"]["routes"]:
        if route.endswith(("/", area, "/daily")):  # The others need a query.
            go(page, route)
            expect(page.locator("[data-screen]")).not_to_have_attribute("data-screen", "waiting")
    assert set(re.findall(r"(?:starters|looks)/(\w+)|assets/game", " ".join(asked))) == {area}


def test_another_area_says_why_it_cannot_open_and_opens_once_it_can(visit):
    context = visit.new_context(snapshot=False)
    context.route(THE_REST, lambda request: request.abort())
    page = visit("/scramble", context=context, allow=FAILURES)
    go(page, "/forge")
    expect(page.get_by_text("could not be downloaded. Check your connection")).to_be_visible()
    assert axe_violations(page) == []
    go(page, "/scramble", "scramble-start")
    go(page, "/forge")
    context.unroute(THE_REST)
    control(page, "retry").click()
    expect_screen(page, "forge-start")
    assert PlaywrightPlayer(page).play_word()


def test_a_look_that_does_not_arrive_is_reported(visit):
    context = visit.new_context()
    context.route("**/looks/*", lambda request: request.abort())
    page = visit("/vocabula", context=context, ready=False, allow=[*FAILURES, "looks/"])
    expect(page.locator("#loader [role=alert]")).to_contain_text("downloaded. Check your conn")


def test_the_page_holds_no_screen_but_home(site):
    screens = re.findall(r'<\w+ [^>]*data-screen="([\w-]+)"', site.files["index.html"].decode())
    assert set(screens) == {"home", "waiting"}
