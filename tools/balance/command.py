"""`python dev.py balance`: how often each bot wins, and what each relic is worth."""

import argparse
import json
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial

from game.core.words.data import Words
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.rulebook import EXPEDITION_RULEBOOK, newest_rulebook
from game.forge.rules.model.tuning import DifficultyId
from tools.balance import bots, expedition, figures
from tools.balance.stock import StockDealer
from tools.balance.trials import Summary, outcomes, summary
from tools.words.data import load_words

TRIALS: dict[str, tuple[bots.Bot, DifficultyId]] = {
    "novice": (bots.novice, "archivist"),
    "regular": (bots.regular, "archivist"),
    "expert": (bots.expert, "archivist"),
    "farmer_short": (bots.farmer(tiles=3), "archivist"),
    "farmer_long": (bots.farmer(tiles=5), "archivist"),
    "turtle": (bots.turtle, "archivist"),
    "novice_apprentice": (bots.novice, "apprentice"),
    "expert_loremaster": (bots.expert, "loremaster"),
}
Table = Mapping[str, Mapping[str, float | None]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=_positive, default=200, metavar="N", help="default: 200")
    parser.add_argument("--mode", choices=("classic", "expedition"), default="classic")
    parser.add_argument(
        "--rulebook",
        type=int,
        choices=EXPEDITION_RULEBOOK.numbers,
        help="measure Expedition under this rulebook; default: the newest",
    )
    parser.add_argument(
        "--bots",
        nargs="+",
        choices=expedition.TRIALS,
        metavar="NAME",
        help="measure only these rows of Expedition's table",
    )
    parser.add_argument("--relics", action="store_true", help="report each relic's effect instead")
    parser.add_argument("--jobs", type=_positive, metavar="N", help="default: one for each core")
    parser.add_argument("--json", action="store_true", help="print JSON only")


def run(args: argparse.Namespace) -> int:
    load_words()  # Built once here, rather than by every worker.
    mode = "expedition" if args.rulebook or args.bots else args.mode
    rulebook = args.rulebook or newest_rulebook()
    with ProcessPoolExecutor(args.jobs) as pool:
        if args.relics:
            table = _relic_effects(pool, args.runs, mode, rulebook)
        elif mode == "classic":
            table = _win_rates(pool, args.runs)
        else:
            table = _expeditions(pool, args.runs, rulebook, args.bots or list(expedition.TRIALS))
    print(json.dumps(table, indent=2) if args.json else markdown(table))
    return 0


def _win_rates(pool: ProcessPoolExecutor, runs: int) -> Table:
    results = {}
    for name, result in zip(TRIALS, pool.map(partial(_trial, runs=runs), TRIALS), strict=True):
        print(f"{name}: {runs} runs played", file=sys.stderr)
        results[name] = result
    farmers = results.pop("farmer_short"), results.pop("farmer_long")
    results["farmer"] = max(farmers, key=lambda result: result.win_rate)
    return {name: result._asdict() for name, result in results.items()}


def _expeditions(pool: ProcessPoolExecutor, runs: int, rulebook: int, names: list[str]) -> Table:
    table, rows = {}, pool.map(partial(_expedition, runs=runs, rulebook=rulebook), names)
    for name, row in zip(names, rows, strict=True):
        print(f"{name}: {runs} runs played", file=sys.stderr)
        table[name] = row
    return table


def _expedition(name: str, runs: int, rulebook: int) -> Mapping[str, float | None]:
    trial = expedition.TRIALS[name]
    return figures.summary(expedition.journeys(trial, runs, Dealer(_words()), rulebook))


def _relic_effects(pool: ProcessPoolExecutor, runs: int, mode: str, rulebook: int) -> Table:
    """`regular` plays the same seeds with each relic from the start, and with none."""
    rates = {}
    choices = [None, *(RELICS if mode == "classic" else FINDS)]
    trial: Callable[..., float] = (
        _relic_trial if mode == "classic" else partial(_find_trial, rulebook=rulebook)
    )
    trials = pool.map(partial(trial, runs=runs), choices)
    for relic, rate in zip(choices, trials, strict=True):
        print(f"{relic or 'no relic'}: {runs} runs played", file=sys.stderr)
        rates[relic or "none"] = rate
    return {
        relic: {"win_rate": rate, "effect": round(rate - rates["none"], 3)}
        for relic, rate in sorted(rates.items(), key=lambda item: -item[1])
    }


def _trial(name: str, runs: int) -> Summary:
    return summary(outcomes(*TRIALS[name], runs, Dealer(_words())))


def _relic_trial(relic: str | None, runs: int) -> float:
    return summary(outcomes(bots.regular, "archivist", runs, _stock(), relic)).win_rate


def _find_trial(relic: str | None, runs: int, rulebook: int) -> float:
    setups = (
        replace(expedition.setup_for(seed), starting_relic=relic, rulebook=rulebook)
        for seed in range(runs)
    )
    plays = (expedition.states(expedition.REGULAR, setup, _stock()) for setup in setups)
    return figures.summary(map(figures.journey_of, plays))["win_rate"] or 0


def _words() -> Words:
    """Returns the words as a run that starts today has them."""
    words = load_words()
    return words.edition(words.newest_edition)


@cache
def _stock() -> StockDealer:
    return StockDealer(_words())


def markdown(table: Table) -> str:
    heads = ["", *(key.replace("_", " ") for key in next(iter(table.values())))]
    rows = [
        [name, *("-" if figure is None else f"{figure:g}" for figure in figures.values())]
        for name, figures in table.items()
    ]
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    lines = [heads, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
