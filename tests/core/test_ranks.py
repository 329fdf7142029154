"""Ranks, and the statistics that are made of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.dailies.log import DailyLog
from game.core.dailies.ranks import RANKS, Standing, TopScore
from game.core.play.rules import Rules
from game.core.play.runner import Runner
from game.core.tiles.row import Type
from game.main import GAMES
from game.shell.stats.history import history_of
from game.vocabula.rules import dealing
from game.vocabula.rules.game import Vocabula
from game.vocabula.rules.moves import Press
from tests.clock import open_tab
from tests.histories import FIVE_YEARS, five_years
from tests.saves.released import storage_of
from tests.storage import Memory, open_store


def histories(words, storage, today):
    store = open_store(Memory(storage))
    return {
        game.name: history_of(DailyLog(store, game.name), game.load_rules()(words).top_score, today)
        for game in GAMES
    }


@pytest.mark.parametrize(
    ("score", "name"),
    [(0, "Doodler"), (44, "Doodler"), (45, "Scribbler"), (170, "Laureate"), (171, "Inkmaster")],
)
def test_a_rank_goes_by_the_share_of_the_top_score(score, name):
    assert Standing(score, TopScore(180)).rank.name == name


@given(st.integers(0, 20_000), st.integers(100, 15_000))
def test_the_points_named_for_the_next_rank_are_the_fewest_that_reach_it(score, points):
    standing = Standing(score, TopScore(points))
    if following := standing.next_rank:
        needed = standing.points_for(following)
        assert standing._replace(score=needed).rank == following
        assert standing._replace(score=needed - 1).rank == standing.rank
    else:
        assert 100 * score >= 95 * points


@pytest.mark.parametrize("day", [1, 25, 400])
def test_a_flawless_vocabula_daily_scores_exactly_the_best_possible(words, day):
    rules, state = Vocabula(words), dealing.begin(dealing.daily_deal(day, words), words)
    runner = Runner.begin(open_tab(words), rules, "free", state)
    runner.resume()
    for dealt in state.words:
        for move in (*map(Type, dealt.word), Press.NEXT):
            runner.play(move)
    assert runner.state.score == rules.top_score(day).points


def test_the_flawless_dailies_that_the_first_release_stored_are_all_the_best_possible(words):
    by_game = histories(words, storage_of(1, "large-"), today=23)
    assert by_game["scramble"].streaks == (4, 4)
    assert by_game["vocabula"].streaks == (2, 5)
    for history in by_game["scramble"], by_game["vocabula"]:
        assert [each.top.points for each in history.standings.values()] == [
            *history.scores.values()
        ]
        assert history.days_at_each_rank == [0, 0, 0, 0, 0, 7]
    assert by_game["forge"].scores == {}


def test_five_years_of_dailies_are_all_counted_and_ranked(words):
    by_game = histories(words, five_years(), today=FIVE_YEARS)
    for history in by_game.values():
        assert len(history.scores) == sum(history.days_at_each_rank) == 1808
        assert history.streaks == (26, 99)
    assert by_game["scramble"].days_at_each_rank == [298, 305, 299, 304, 298, 304]
    for day, standing in by_game["vocabula"].standings.items():
        lengths = map(len, words.schedule.vocabula(day))
        tenths = zip(lengths, (10, 12, 15, 20, 20), strict=True)
        assert standing.top.points == sum((240 + 20 * size) * by // 10 for size, by in tenths)


def test_a_game_that_says_nothing_of_ranks_still_has_a_history():
    log = DailyLog(open_store(), "vowels")
    log.finish(3, 12)
    history = history_of(log, lambda day: Rules.top_score(None, day), today=3)
    assert (history.scores, history.standings, history.streaks) == ({3: 12}, {}, (1, 1))
    assert history.days_at_each_rank == [0] * len(RANKS)
