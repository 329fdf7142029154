"""What a page says of a daily or a challenge is what then happens."""

from dataclasses import replace

from playwright.sync_api import expect

from game.forge.rules import challenge as forge_links
from game.scramble.rules import dealing as scramble_dealing
from game.scramble.rules import new_rounds as scramble_links
from game.vocabula.rules import dealing as vocabula_dealing
from game.vocabula.rules import new_rounds as vocabula_links
from tests.browser.forge import helpers as forge
from tests.browser.harness import restart
from tests.browser.player import HEAR_SHARING, control, expect_screen, go, part, saved, stat, stored
from tests.browser.scramble import helpers as scramble
from tests.forge.scenes import finished_run
from tools.balance import bots


def daily_link(game, words, day, score):
    links, dealing = {
        "scramble": (scramble_links, scramble_dealing),
        "vocabula": (vocabula_links, vocabula_dealing),
    }[game]
    deal = replace(dealing.daily_deal(day, words), edition=1)
    return f"/{game}/challenge?c={links.LINKS.write(deal, score, words)}"


def test_a_challenge_from_todays_daily_is_the_receivers_daily(visit, words, game):
    page = visit(daily_link(game.name, words, 25, 7))
    expect(part(page, "occasion")).to_contain_text("today’s daily, No. 25")
    control(page, "start").click()
    game.win(page, 1)
    go(page, f"/{game.name}/daily", f"{game.name}-play")
    control(page, "resume").click()
    game.win(page, len(game.daily_words(words, 25)) - 1)
    expect(part(page, "banner")).to_have_text("You win! The score to beat was 7.")
    assert stat(page, "day-streak") == 1
    score = stat(page, "score")

    go(page, daily_link(game.name, words, 25, 9000))
    expect(part(page, "occasion")).to_contain_text(f"you scored {score:,}")
    control(page, "start").click()
    expect(part(page, "banner")).to_have_text("Not this time. The score to beat was 9000.")
    assert stat(page, "score") == score


def test_a_challenge_from_todays_run_is_the_receivers_daily_run(visit, words):
    run = finished_run(bots.novice, forge_links.daily_setup(25, words))
    code = forge_links.write_link(forge_links.SentRun(run.setup, run.moves))
    page = visit(f"/forge/challenge?c={code}")
    expect(part(page, "occasion")).to_contain_text("today’s daily")
    control(page, "start").click()
    expect_screen(page, "forge-battle")
    restart(page)
    forge.end_turns_until_fallen(page)
    expect(part(page, "banner")).to_contain_text(f"The score to beat was {run.tally.score}.")
    assert (stat(page, "day-streak"), list(saved(page, "forge:days"))) == (1, ["2026-12-25"])


def test_last_nights_daily_is_named_and_said_to_count(visit, words, game):
    page = visit(f"/{game.name}/daily", now="2026-12-24T23:57", init_script=HEAR_SHARING)
    link = page.locator(f'[data-daily="{game.name}"]')
    control(page, "start").click()
    go(page, "/")
    page.clock.fast_forward(13 * 60_000)
    for route in ("/", "/daily"):
        go(page, route)
        expect(link).to_contain_text("Yesterday’s, No. 24")
        expect(link).to_contain_text("Resume")
    page.clock.fast_forward(5 * 3600_000)
    go(page, "/daily?day=2026-12-24")
    expect(part(page, "standing")).to_contain_text("still counts")
    link.click()
    expect(part(page, "occasion")).to_have_text("Daily No. 24 · 24 December 2026")
    control(page, "resume").click()
    game.win(page, len(game.daily_words(words, 24)))
    assert stat(page, "day-streak") == 1
    control(page, "share").click()
    assert page.evaluate("shared").endswith(f"#/{game.name}/daily?day=2026-12-24")


def test_a_daily_left_open_overnight_comes_back_after_a_reload(visit, game):
    page = visit(f"/{game.name}/daily", now="2026-12-24T23:57")
    control(page, "start").click()
    control(page, "pause").click()
    page.clock.fast_forward(8 * 3600_000)
    restart(page)
    expect(part(page, "occasion")).to_contain_text("No. 24")


def test_an_untimed_player_is_warned_of_a_timed_challenge_and_may_take_the_clock(visit, words):
    link = daily_link("scramble", words, 20, 170)
    page = visit(link, storage=stored(settings={"untimed": True}))
    expect(part(page, "handicap")).to_contain_text("150 at most, which cannot beat theirs")
    control(page, "start-timed").click()
    assert stat(page, "time") == 30


def test_a_speed_round_prompts_for_the_next_word_beside_the_verdict(visit):
    page = scramble.resumed(visit, "otter", "pasta", choices={"mode": "speed"})
    page.keyboard.type("otter")
    expect(scramble.message(page)).to_have_text("Correct! +10 points Unscramble the food")
    expect(part(page, "category")).to_have_text("Food")
