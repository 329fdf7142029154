"""The Daily Challenge."""

from playwright.sync_api import expect

from game.scramble.rules.dealing import begin, daily_deal
from game.scramble.rules.moves import Press, play
from tests.browser.harness import reload
from tests.browser.player import control, expect_screen, go, letters_in, saved, stat, stored
from tests.browser.scramble.helpers import answer, win


def day_line(page):
    return page.locator('[data-part="day"]')


def test_case_10_auckland_los_angeles_and_cpython_agree(visit, words):
    state = begin(daily_deal(25, words), words)
    hinted = play(state, Press.HINT, words)[0].tiles
    for timezone, now in [("Pacific/Auckland", "00:05"), ("America/Los_Angeles", "23:55")]:
        page = visit("/scramble/daily", timezone=timezone, now=f"2026-12-25T{now}")
        control(page, "start").click()
        assert letters_in(page, "rack") == state.tiles.letters
        control(page, "hint").click()
        kept = saved(page, "scramble:seats")["day 2026-12-25"]
        assert kept["tiles"]["row"] == list(hinted.row)
        assert [word for word, _ in kept["deal"]["words"]] == list(words.schedule.scramble(25))


def test_case_09_11_the_countdown_ends_at_local_midnight_across_a_clock_change(visit, words):
    page = visit("/scramble/daily", timezone="America/New_York", now="2027-03-13T23:59:57")
    expect(day_line(page)).to_have_text("No. 103 · 13 March 2027")
    page.clock.run_for(2000)
    expect(page.locator('[data-stat="countdown"]')).to_have_text("00:00:01")
    page.clock.run_for(1000)
    expect(day_line(page)).to_have_text("No. 104 · 14 March 2027")
    assert stat(page, "countdown") == 23 * 3600
    page.clock.fast_forward(23 * 3600 * 1000)
    expect(day_line(page)).to_have_text("No. 105 · 15 March 2027")
    control(page, "start").click()
    assert answer(page) == words.schedule.scramble(105)[0] != words.schedule.scramble(104)[0]


def test_case_12_13_14_one_attempt_resumed_and_counted_for_the_day_it_began(visit):
    monday_and_tuesday = {f"2026-12-{day}": [day, 0, False, 90] for day in (21, 22)}
    history = stored(scramble__days=monday_and_tuesday)
    page = visit("/scramble/daily", now="2026-12-24T23:58", storage=history)
    control(page, "start").click()
    page.clock.run_for(32_000 + 7000)
    page.clock.run_for(900)
    reload(page)
    page.clock.fast_forward(240_000)
    reload(page)
    control(page, "resume").click()
    assert (stat(page, "word"), stat(page, "time")) == (2, 23)
    page.clock.run_for(100)
    assert stat(page, "time") == 22
    go(page, "/", "home")
    go(page, "/scramble/daily", "scramble-play")
    control(page, "resume").click()
    expect(control(page, "quit")).to_be_hidden()
    win(page, 9)

    assert [stat(page, name) for name in ("accuracy", "day-streak", "best-day-streak")] == [
        90,
        1,
        2,
    ]
    expect(page.locator(".day.done")).to_have_text(["21", "22", "24"])
    page.get_by_role("button", name="Play today’s puzzle").click()
    expect(day_line(page)).to_have_text("No. 25 · 25 December 2026")
    page.get_by_role("link", name="24 December 2026, completed").click()
    expect_screen(page, "scramble-results")
    expect(control(page, "again")).to_have_count(0)


def test_two_tabs_share_the_one_attempt(visit):
    first = visit("/scramble/daily")
    second = visit("/scramble/daily", context=first.context)
    control(first, "start").click()
    win(first, 2)
    control(second, "start").click()
    control(second, "resume").click()
    assert stat(second, "word") == 3
    win(second, 8)
    expect_screen(first, "scramble-results")
    assert stat(first, "score") == stat(second, "score") == 180


def test_a_past_daily_is_played_from_the_calendar_and_marked_late(visit, words):
    page = visit("/daily")
    page.get_by_role("link", name="24 December 2026, not played").click()
    expect(page.get_by_text("Late plays don’t count")).to_be_visible()
    page.locator('[data-daily="scramble"]').click()
    control(page, "start").click()
    assert win(page, 10) == list(words.schedule.scramble(24))
    assert stat(page, "day-streak") == 0
    go(page, "/daily?day=2026-12-24")
    expect(page.locator('[data-daily="scramble"]')).to_contain_text("180 points, played late")
    expect(page.get_by_role("link", name="24 December 2026, Scramble played late")).to_be_visible()
    go(page, "/scramble/daily?day=2026-12-26", "home")
    expect(page.locator("#notices")).to_contain_text("no daily puzzle for 26 December 2026")
