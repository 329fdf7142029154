"""The dailies: one attempt a day, the countdown, streaks and the archive."""

from playwright.sync_api import expect

from game.core.saves import codec
from game.scramble.rules import dealing as scramble
from game.scramble.rules import moves as scramble_moves
from game.vocabula.rules import dealing as vocabula
from game.vocabula.rules import moves as vocabula_moves
from game.vocabula.rules.hints import Hint
from tests.browser.harness import restart
from tests.browser.player import (
    control,
    expect_screen,
    go,
    letters_in,
    part,
    stat,
    stored,
    wait_for_riddle,
    wait_until_alike,
)

RULES = {
    "scramble": (scramble, scramble_moves.play, scramble_moves.Press.HINT),
    "vocabula": (vocabula, vocabula_moves.play, Hint.LETTER),
}


def day_line(page):
    return part(page, "day")


def test_auckland_los_angeles_and_cpython_agree(visit, words, game):
    dealing, play, hint = RULES[game.name]
    state = dealing.begin(dealing.daily_deal(25, words), words)
    hinted = codec.parse(codec.dumps(play(state, hint, words)[0]))
    hinted["deal"].pop("riddle", None)
    riddles = []
    for timezone, now in [("Pacific/Auckland", "00:05"), ("America/Los_Angeles", "23:55")]:
        page = visit(f"/{game.name}/daily", timezone=timezone, now=f"2026-12-25T{now}")
        control(page, "start").click()
        assert letters_in(page, "rack") == state.tiles.letters
        control(page, "hint").click()
        wait_for_riddle(page)
        kept = game.saved_round(page)
        riddles.append(kept["deal"].pop("riddle", None))
        assert (kept["deal"], kept["tiles"]) == (hinted["deal"], hinted["tiles"])
        assert [word for word, *_ in kept["deal"]["words"]] == game.daily_words(words, 25)
    assert riddles[0] == riddles[1]


def test_the_countdown_ends_at_local_midnight_across_a_clock_change(visit, words, game):
    page = visit(f"/{game.name}/daily", timezone="America/New_York", now="2027-03-13T23:59:57")
    expect(day_line(page)).to_have_text("No. 103 · 13 March 2027")
    page.clock.run_for(2000)
    expect(page.locator('[data-stat="countdown"]')).to_have_text("00:00:01")
    page.clock.run_for(1000)
    expect(day_line(page)).to_have_text("No. 104 · 14 March 2027")
    assert stat(page, "countdown") == 23 * 3600
    page.clock.fast_forward(23 * 3600 * 1000)
    expect(day_line(page)).to_have_text("No. 105 · 15 March 2027")
    control(page, "start").click()
    assert game.answer(page) == game.daily_words(words, 105)[0] != game.daily_words(words, 104)[0]


def test_one_attempt_resumed_and_counted_for_the_day_it_began(visit, words, game):
    monday_and_tuesday = {f"2026-12-{day}": [day, 0, False, 90] for day in (21, 22)}
    history = stored(**{f"{game.name}__days": monday_and_tuesday})
    page = visit(f"/{game.name}/daily", now="2026-12-24T23:58", storage=history)
    control(page, "start").click()
    game.miss(page)
    page.clock.run_for(7900)
    restart(page)
    page.clock.fast_forward(240_000)
    restart(page)
    control(page, "resume").click()
    go(page, "/", "home")
    go(page, f"/{game.name}/daily", f"{game.name}-play")
    control(page, "resume").click()
    assert (stat(page, "word"), game.ms_spent(game.saved_round(page))) == (2, 7900)
    assert control(page, "quit").get_attribute("hidden") == ""
    game.win(page, len(game.daily_words(words, 24)) - 1)

    expect(page.locator(".word-line.missed")).to_have_count(1)
    assert (stat(page, "day-streak"), stat(page, "best-day-streak")) == (1, 2)
    expect(page.locator(".day.done")).to_have_text(["21", "22", "24"])
    page.get_by_role("button", name="Play today’s puzzle").click()
    expect(day_line(page)).to_have_text("No. 25 · 25 December 2026")
    page.get_by_role("link", name="24 December 2026, completed").click()
    expect_screen(page, f"{game.name}-results")
    expect(control(page, "again")).to_have_count(0)
    following = {"scramble": "Vocabula", "vocabula": "WordForge"}[game.name]
    page.get_by_role("link", name=f"Next: {following}").click()
    expect(control(page, "start")).to_be_visible()


def test_two_tabs_share_the_one_attempt(visit, words, game):
    first = visit(f"/{game.name}/daily")
    second = visit(f"/{game.name}/daily", context=first.context)
    control(first, "start").click()
    game.win(first, 2)
    wait_until_alike(first, second)
    control(second, "start").click()
    control(second, "resume").click()
    assert stat(second, "word") == 3
    game.win(second, len(game.daily_words(words, 25)) - 2)
    expect_screen(first, f"{game.name}-results")
    expect(first.locator(".word-line.missed")).to_have_count(0)
    assert stat(first, "score") == stat(second, "score")


def test_a_past_daily_is_played_from_the_calendar_and_marked_late(visit, words, game):
    page, dealt = visit("/daily"), game.daily_words(words, 24)
    link = page.locator(f'[data-daily="{game.name}"]')
    page.get_by_role("link", name="24 December 2026, not played").click()
    expect(page.get_by_text("Late plays don’t count")).to_be_visible()
    link.click()
    control(page, "start").click()
    assert game.win(page, len(dealt)) == dealt
    score = stat(page, "score")
    assert stat(page, "day-streak") == 0
    go(page, "/daily?day=2026-12-24")
    expect(link).to_contain_text(f"{score:,} points, played late")
    marked = f"24 December 2026, {game.name.title()} played late"
    expect(page.get_by_role("link", name=marked)).to_be_visible()
    go(page, f"/{game.name}/daily?day=2026-12-26", "home")
    expect(page.locator("#notices")).to_contain_text("no daily puzzle for 26 December 2026")
