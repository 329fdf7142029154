"""Why a game is played, for every game: what is dealt, what counts, and what "again" means."""

from dataclasses import replace

import pytest

from game.core.lists.entries import ListWord
from game.core.lists.wordlists import LISTS, WordList, find_list
from game.core.play.addresses import link_name
from game.core.play.manifest import manifest_of
from game.core.play.runner import Runner
from game.core.play.under_way import under_way
from game.core.saves.links import LinkError
from game.core.saves.settings import SETTINGS, Settings
from game.forge.rules import challenge as forge_links
from game.forge.rules.model.state import Choices as ForgeChoices
from game.forge.rules.new_runs import NewRuns
from game.forge.rules.saves import CHOICES as FORGE_CHOICES
from game.scramble.rules.choices import Choices
from game.scramble.rules.saves import CHOICES
from game.shell.stats.history import history_of
from tests.clock import DAY, open_tab
from tests.core.devices import LINKS, TODAY, Device
from tests.forge.scenes import finished_run
from tests.games import GAMES
from tools.balance import bots

HOUR = 3600
PETS = WordList("Pets", (ListWord("otter", "It swims."), ListWord("heron")))


@pytest.fixture(params=GAMES)
def device(request, words):
    return Device(request.param, words)


@pytest.fixture(params=LINKS)
def tiles(request, words):
    device = Device(request.param, words)
    device.profile.store.write(LISTS, {"pets": PETS})
    return device


def test_free_play_opens_on_a_game_under_way_and_on_a_result_only_if_asked(device):
    assert device.open("") is None
    runner = device.start("")
    assert (runner.state.day, device.open("").state) == (None, runner.state)
    assert device.start("") is None
    ended = device.finish(runner)
    assert (device.open(""), device.open("?result").state) == (None, ended)


def test_another_game_begins_beside_the_one_under_way_which_can_still_be_finished(device):
    first = device.start("").state
    assert device.open("?another") is None
    device.new = replace(device.new, seed=8)
    second = device.start("?another").state
    assert device.open("").state == second != first
    _, waiting = under_way([manifest_of(device.name)], device.profile)
    resumed = device.open(f"?saved={waiting.route.query['saved']}")
    assert resumed.state == first
    device.finish(resumed)
    assert list(device.rules.saved.unfinished(device.profile.store).values()) == [second]


def test_a_daily_has_one_attempt_and_then_opens_on_its_result(device):
    ended = device.finish(device.start("/daily"))
    assert (ended.day, device.log.get(TODAY).score) == (TODAY, ended.score)
    assert (device.start("/daily"), device.open("/daily").state) == (None, ended)


def test_last_nights_daily_stays_open_for_three_hours_from_its_start(device):
    device.wait(11 * HOUR)
    device.start("/daily")
    device.wait(2 * HOUR)
    assert device.at("/daily").route == device.route("/daily?day=2026-12-25")
    device.wait(HOUR)
    assert device.at("/daily").day == TODAY + 1


def test_a_daily_from_the_archive_is_late_but_has_a_rank(device):
    device.finish(device.start("/daily?day=2026-12-20"))
    history = history_of(device.log, device.rules.top_score, TODAY)
    assert (device.log.get(20).late, list(history.standings)) == (True, [20])


def test_a_daily_that_was_quit_and_played_again_has_no_rank_and_no_streak(tiles):
    tiles.start("/daily")
    tiles.wait(DAY)
    tiles.open("/daily?day=2026-12-25").quit()
    tiles.finish(tiles.start("/daily?day=2026-12-25"))
    history = history_of(tiles.log, tiles.rules.top_score, TODAY + 1)
    assert (list(history.scores), history.standings, history.streaks) == ([TODAY], {}, (0, 0))


@pytest.mark.parametrize(
    ("day", "cause"), [("2026-12-26", "not yet"), ("2026-11-30", "no daily"), ("26", "real one")]
)
def test_a_day_with_no_puzzle_is_refused(device, day, cause):
    with pytest.raises(LinkError, match=cause):
        device.at(f"/daily?day={day}")


def test_a_challenge_from_todays_daily_is_the_players_one_attempt(tiles):
    link = tiles.challenge(TODAY)
    assert "today’s daily, No. 25" in tiles.at(link).notice
    runner = tiles.start(link)
    assert (runner.state.to_beat, tiles.open("/daily").state) == (7, runner.state)
    assert "which you have begun" in tiles.at(link).notice
    ended = tiles.finish(runner)
    assert f"you scored {ended.score:,}" in tiles.at(link).notice
    assert tiles.start(tiles.challenge(TODAY, 9000)) is None
    assert tiles.open("/daily").state == replace(ended, to_beat=9000)


def test_a_challenge_from_yesterdays_daily_counts_only_if_that_was_begun_in_time(tiles):
    link = tiles.challenge(TODAY + 1)
    assert "tomorrow’s daily" in tiles.at(link).notice
    tiles.wait(DAY)
    tiles.start("/daily")
    tiles.wait(DAY)
    assert tiles.at(link).daily.day == TODAY + 1
    older = tiles.challenge(TODAY)
    assert (tiles.at(older).notice, tiles.start(older).state.day) == ("", None)


def test_a_challenge_from_todays_run_has_the_score_that_its_moves_earn(words):
    device, run = (
        Device("forge", words),
        finished_run(bots.novice, forge_links.daily_setup(25, words)),
    )
    code = forge_links.write_link(forge_links.SentRun(run.setup, run.moves))
    state = device.start(f"/challenge?c={code}").state
    assert (state.day, state.to_beat, state.run.setup) == (TODAY, run.tally.score, run.setup)


def test_a_corrected_list_starts_afresh_and_its_paused_round_is_kept(tiles):
    paused = tiles.start("/list?id=pets")
    tiles.profile.store.write(LISTS, {"pets": PETS._replace(words=PETS.words[:1])})
    assert tiles.open("/list?id=pets") is None
    assert list(tiles.rules.saved.unfinished(tiles.profile.store)) == [paused.name]


def test_the_first_releases_round_of_a_list_opens_unless_the_list_has_changed(tiles):
    name, state = link_name(tiles.route("/list?id=pets")), tiles.new.from_list(PETS)
    Runner.begin(tiles.profile, tiles.rules, name, state)
    assert tiles.open("/list?id=pets").state == state
    tiles.profile.store.write(LISTS, {"pets": PETS._replace(words=PETS.words[:1])})
    assert tiles.open("/list?id=pets") is None


def test_again_deals_at_once_only_after_free_play(tiles):
    assert tiles.again_from_home(tiles.start("")) == (tiles.route(""), True)
    listed = tiles.again_from_home(tiles.start("/list?id=pets"))
    assert listed == (tiles.route("/list?id=pets&again"), False)
    link = tiles.challenge(20)
    assert tiles.again_from_home(tiles.start(link)) == (tiles.route(f"{link}&again"), False)


def test_again_after_a_list_that_is_gone_offers_the_same_words(tiles):
    runner = tiles.start("/list?id=pets")
    tiles.profile.store.write(LISTS, {})
    route, _ = tiles.again_from_home(runner)
    name, listed = find_list(route.query, tiles.profile.store, tiles.words)
    assert (name, set(listed)) == ("Pets", set(PETS.words))


def test_scramble_deals_the_stored_choices_and_keeps_those_of_a_round_played_again(words):
    device, hard = Device("scramble", words), Choices(difficulty="hard", category="food")
    device.profile.store.write(CHOICES, hard)
    state = device.new.free()
    device.profile.store.write(CHOICES, Choices("daily"))
    device.new.keep_choices_of(state)
    assert state.deal.choices == device.new.free().deal.choices == hard


def test_an_untimed_player_takes_a_challenge_untimed_unless_they_ask_for_the_clock(words):
    device = Device("scramble", words)
    occasion = device.at(device.challenge(20))
    device.profile.store.write(SETTINGS, Settings(untimed=True))
    assert occasion.deal(device.new).deal.untimed
    assert not occasion.deal(replace(device.new, insists_on_clock=True)).deal.untimed


def test_a_run_is_set_up_from_the_stored_choices_with_due_words_as_bounties(words):
    profile = open_tab(words)
    profile.store.write(FORGE_CHOICES, ForgeChoices("loremaster", mode="classic"))
    setup = NewRuns(profile, 7, due=["otter", "ice cream"]).free().run.setup
    assert (setup.rulebook, setup.difficulty, setup.bounties) == (1, "loremaster", ("otter",))
