"""A run sent as a link, checked, watched and played."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from game.core.rng import Rng
from game.forge.rules.challenge import SentRun, write_link
from game.forge.rules.model.state import Setup
from game.forge.rules.run import replay
from tests.browser.forge.helpers import (
    cells_in_state,
    end_turns_until_fallen,
    restage,
    resumed,
    saved_run,
)
from tests.browser.player import control, expect_screen, go, letters_in, notice, part, saved, stat
from tests.forge.scenes import DEALER, after, finished_run, setting_out, spell
from tools.balance import bots
from tools.balance.expedition import EXPERT
from tools.balance.trials import FIRST_POOL

RUN = finished_run(bots.novice, Setup(1, "loremaster", FIRST_POOL, "compass", ("zephyr",)))
STATES = [run for run, _ in replay(RUN.setup, RUN.moves, DEALER)]
NO_WAY_TO_SHARE = "for (const way of ['share', 'clipboard']) delete Navigator.prototype[way]"


def assert_shows(page, run):
    assert letters_in(page, "grid") == run.board.word(range(16))
    assert (stat(page, "score"), stat(page, "hp")) == (run.tally.score, run.hero.health)


def test_a_link_gives_a_fresh_browser_the_same_boards_and_the_senders_score(visit):
    sender = resumed(visit, RUN, init_script=NO_WAY_TO_SHARE, reduced_motion=True)
    control(sender, "last-run").click()
    control(sender, "challenge").click()
    route = sender.locator("dialog textarea").input_value().partition("#")[2]

    page = visit(route, reduced_motion=True)
    expect(part(page, "about")).to_contain_text("Every move has been checked")
    assert stat(page, "to-beat") == RUN.tally.score > 0
    control(page, "watch").click()
    page.clock.run_for(1500)
    assert cells_in_state(page, "traced") == set(STATES[1].battle.casts[0].path)
    page.clock.run_for(1100)
    assert_shows(page, STATES[1])
    page.keyboard.press("ArrowLeft")
    assert_shows(page, STATES[0])
    for _ in range(RUN.battle.floor):
        control(page, "skip").click()
    assert_shows(page, RUN)
    assert page.evaluate("localStorage.length") == 0

    control(page, "leave").click()
    control(page, "start").click()
    assert saved_run(page) == STATES[0]
    end_turns_until_fallen(page)
    expect(part(page, "banner")).to_contain_text(f"The score to beat was {RUN.tally.score}.")
    assert "free" not in saved(page, "forge:seats")


def test_an_altered_link_or_save_is_refused_with_the_cause(visit):
    def code(moves, edition=1):
        return write_link(SentRun(replace(RUN.setup, edition=edition), moves))

    page = visit("/", reduced_motion=True)
    for bad, cause in [
        (code("S02f" + RUN.moves), "do not allow one of its moves"),
        (code(STATES[3].moves), "do not reach an end"),
        (code(RUN.moves)[:-20], "cut short"),
        (code(RUN.moves, edition=99), "another version of the dictionary"),
    ]:
        go(page, f"/forge/challenge?c={bad}", "home")
        expect(notice(page)).to_contain_text(cause)

    restage(page, replace(RUN, moves="E?"))
    control(page, "last-run").click()
    control(page, "watch").click()
    page.clock.run_for(5000)
    expect_screen(page, "home")
    expect(notice(page)).to_contain_text("has been altered")


def test_a_replay_shows_a_ward_as_one_invites_no_input_ends_restarts_and_has_an_address(visit):
    word = min(DEALER.suggestions(STATES[0].board))
    run = after(STATES[0], spell(STATES[0], word, ward=True))
    while not run.is_over:
        run = after(run, bots.END_TURN)
    code = write_link(SentRun(run.setup, run.moves))
    page = visit(f"/forge/challenge?c={code}", reduced_motion=True)
    control(page, "watch").click()
    expect(part(page, "working")).to_be_empty()
    expect(control(page, "end-turn")).to_be_hidden()
    control(page, "step").click()
    expect(part(page, "notes")).to_have_text("Ward")
    expect(part(page, "foe-bar")).to_have_css("--hit", re.compile(r"^0(\.0)?$"))
    control(page, "skip").click()
    expect(part(page, "ending")).to_contain_text("Slain on floor 1")
    page.get_by_role("button", name="Again").click()
    assert_shows(page, STATES[0])
    expect(part(page, "ending")).to_be_hidden()
    page.go_back()
    expect(part(page, "about")).to_contain_text("Every move has been checked")


def test_a_replay_shows_the_map_and_the_wares_and_marks_each_choice(visit):
    run, rng = setting_out(difficulty="apprentice"), Rng(1)
    while run.phase != "map":
        run = after(run, EXPERT.next_move(run, DEALER, rng))
    while not run.is_over:
        fights = run.phase == "battle"
        run = after(run, bots.END_TURN if fights else EXPERT.next_move(run, DEALER, rng))
    code = write_link(SentRun(run.setup, run.moves))
    page = visit(f"/forge/challenge?c={code}&watch=theirs", size=(360, 640), reduced_motion=True)
    chosen = page.locator(".chosen")
    while not chosen.count():
        page.keyboard.press("ArrowRight")
    expect(control(page, "take-relic")).to_have_count(3)
    expect(chosen).to_contain_text(run.hero.relic(run.trail.relics[1]).name)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(chosen).to_have_attribute("data-action", "door")
    expect(chosen).to_be_in_viewport(ratio=1)
    assert page.locator(".wf-chart").bounding_box()["height"] > 400
    expect_screen(page, "forge-replay")
    control(page, "skip").click()
    expect(page.locator('[data-zone="grid"]')).to_be_visible()
