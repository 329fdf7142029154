"""Plays runs and sums them up."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from game.core.rng import Rng
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.classic.floors import FLOORS, WAVES
from game.forge.rules.classic.records import Records, relic_pool
from game.forge.rules.model.moves import Move
from game.forge.rules.model.state import Run, Setup
from game.forge.rules.model.tuning import DifficultyId
from game.forge.rules.run import play, start
from tools.balance.bots import Bot, next_move

FIRST_POOL = relic_pool(Records())


class Outcome(NamedTuple):
    won: bool
    floor: int
    words: int
    keeper_turns: list[int]  # how often each floor's creature acted


class Summary(NamedTuple):
    runs: int
    win_rate: float
    median_floor: float
    median_words_to_win: float | None
    fewest_keeper_turns: float | None  # in won runs: the median for each floor, then the least


def states(bot: Bot, setup: Setup, dealer: Dealer) -> Iterator[Run]:
    return states_under(partial(next_move, bot), setup, dealer)


def states_under(
    choose: Callable[[Run, Dealer, Rng], Move], setup: Setup, dealer: Dealer
) -> Iterator[Run]:
    run, rng = start(setup, dealer), Rng.of(setup.seed, "bot")
    yield run
    while not run.is_over:
        run, _ = play(run, choose(run, dealer, rng), dealer)
        yield run


def outcome(bot: Bot, setup: Setup, dealer: Dealer) -> Outcome:
    turns: dict[tuple[int, str], int] = {}
    for run in states(bot, setup, dealer):
        if run.battle.wave == WAVES:
            turns[run.battle.floor, run.foe.creature] = run.foe.turn - 1
    by_floor = [sum(n for (at, _), n in turns.items() if at == f + 1) for f in range(len(FLOORS))]
    return Outcome(run.phase == "victory", run.battle.floor, len(run.words), by_floor)


def outcomes(
    bot: Bot, difficulty: DifficultyId, runs: int, dealer: Dealer, relic: str | None = None
) -> list[Outcome]:
    return [
        outcome(bot, Setup(seed, difficulty, FIRST_POOL, relic), dealer) for seed in range(runs)
    ]


def summary(results: list[Outcome]) -> Summary:
    wins = [result for result in results if result.won]
    floors = zip(*(win.keeper_turns for win in wins), strict=True)
    return Summary(
        runs=len(results),
        win_rate=round(len(wins) / len(results), 3),
        median_floor=median(result.floor for result in results),
        median_words_to_win=median(win.words for win in wins) if wins else None,
        fewest_keeper_turns=min(map(median, floors), default=None),
    )
