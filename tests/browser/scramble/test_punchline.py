"""The punchline, played in the page."""

from playwright.sync_api import expect

from tests.browser.harness import restart
from tests.browser.player import (
    control,
    expect_screen,
    letters_in,
    part,
    saved_game,
    stat,
    stored,
    tiles_in,
)
from tests.browser.scramble.helpers import answer, message, resumed, win


def test_the_riddle_joins_a_round_that_could_not_fetch_it_and_can_be_given_up(visit):
    page = visit("/scramble", allow="Failed to load")
    page.route("**/riddles*", lambda route: route.abort())
    control(page, "start").click()
    win(page, 10)
    expect_screen(page, "scramble-results")
    expect(part(page, "punchline")).to_be_hidden()
    page.unroute("**/riddles*")
    restart(page)
    expect(part(page, "punchline")).to_be_visible()
    text, solution = saved_game(page, "scramble")["deal"]["riddle"]
    expect(part(page, "riddle")).to_have_text(text)
    control(page, "skip").click()
    restart(page)
    assert letters_in(page, "answer") == "".join(filter(str.isalpha, solution.lower()))
    expect(part(page, "crown")).to_be_hidden()
    assert (stat(page, "score"), tiles_in(page, "rack").count()) == (180, 0)


def test_a_full_row_submits_itself_once_that_is_switched_on(visit):
    page = resumed(visit, "otter", "heron", storage=stored(settings={"auto_submit": True}))
    page.keyboard.type("rteto")
    expect(message(page)).to_contain_text("Try again")
    page.keyboard.type(answer(page))
    assert stat(page, "score") == 18
