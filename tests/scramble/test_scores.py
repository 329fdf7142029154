from dataclasses import replace

import pytest

from game.core.tiles.row import Tiles
from game.scramble.rules.choices import Choices
from game.scramble.rules.round import Deal, Dealt, Outcome, Round
from game.scramble.rules.scores import merge, rank_of, with_round


def finished(score, ms=1000, seed=None, **choices):
    deal = Deal(Choices(**choices), seed or score, (Dealt("otter"),))
    return Round(deal, Tiles.laid_out("otter", "retto"), (Outcome("solved", ms, score),), "over")


def tables_of(*rounds):
    tables = {}
    for each in rounds:
        tables = with_round(tables, each, 25)
    return tables


def test_the_top_five_are_kept_and_a_new_entry_knows_its_rank():
    tables = tables_of(*map(finished, (30, 10, 60, 20, 50, 40)))
    assert [entry.score for entry in tables["easy/animals"]] == [60, 50, 40, 30, 20]
    assert [rank_of(tables, finished(score)) for score in (40, 10)] == [3, None]


def test_of_equal_scores_the_faster_ranks_higher():
    tables = tables_of(finished(50, ms=9000, seed=1), finished(50, ms=8000, seed=2))
    assert [entry.ms for entry in tables["easy/animals"]] == [8000, 9000]


def test_each_difficulty_and_category_has_a_table_and_so_has_the_speed_round():
    tables = tables_of(
        finished(1, level="challenge"),
        finished(2, difficulty="hard"),
        finished(3, category="food"),
        finished(4, mode="speed", difficulty="hard"),
    )
    assert set(tables) == {"easy/animals", "hard/animals", "easy/food", "speed/animals"}
    assert tables["easy/animals"][0][:4] == (1, 100, 25, "challenge")


@pytest.mark.parametrize(
    "state",
    [
        finished(0),
        replace(finished(9), day=25),
        replace(finished(9), to_beat=0),
        replace(finished(9), deal=replace(finished(9).deal, untimed=True)),
        replace(finished(9), deal=replace(finished(9).deal, list_name="Week 1")),
    ],
    ids=["zero", "daily", "challenge", "untimed", "own list"],
)
def test_some_rounds_are_never_listed(state):
    assert tables_of(state) == {}


def test_merging_doubles_nothing():
    tables = tables_of(finished(10), finished(20))
    assert merge(tables, tables) == tables
