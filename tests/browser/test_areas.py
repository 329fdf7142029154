"""A first visit loads the area that it opens, and the others once it is idle."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe_violations, wait_ready
from tests.browser.player import control, expect_screen, go, lexicon_words
from tools.player import GAMES, PlaywrightPlayer
from tools.site.facts import facts_in

HOME_STARTER = "**/starters/shell-*"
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
    for route, starter in facts_in(site.files)["starters"].items():
        if area in starter and route.endswith(("/", area, "/daily")):  # The others need a query.
            go(page, route)
            expect(page.locator("[data-screen]")).not_to_have_attribute("data-screen", "waiting")
    assert set(re.findall(r"starters/(\w+)|assets/game", " ".join(asked))) == {area}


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


def test_a_newcomer_who_moves_to_another_area_while_python_loads_can_press_start_there(visit):
    context, held = visit.new_context(snapshot=False), []
    context.route(HOME_STARTER, lambda request: held.append(request))
    with context.expect_event("request", lambda request: "starters/shell" in request.url):
        page = visit("/", context=context, ready=False)
    page.locator('a[href="#/forge"]').click()
    control(page, "start").click()
    context.unroute(HOME_STARTER)
    wait_ready(page)
    expect(page.locator('[data-screen="forge-map"], [data-screen="forge-battle"]')).to_be_visible()
