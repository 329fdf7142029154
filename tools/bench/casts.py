"""WordForge inside Pyodide: a cast with its refill, beside the solving of one board."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from game.core.saves import codec
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.challenge import SentRun
from game.forge.rules.model.state import Run, Setup
from tools.balance import expedition
from tools.balance.bots import regular
from tools.balance.trials import FIRST_POOL, states
from tools.bench.figures import Figure
from tools.bench.lab import laboratory
from tools.words.data import load_words

SEEDS = range(3)
EXPEDITION_SEEDS = range(6)
TIMER = Path(__file__).with_name("casts_in_pyodide.py")

# A second Python, from the same files as the page's own, which is out of reach.
TIME_CASTS = """async ([source, challenges, leastRelics]) => {
  const build = { ...JSON.parse(document.getElementById("build").text), base: document.baseURI };
  const script = (name) => import(new URL(build.urls[`boot/${name}.js`], build.base));
  const [boot, bundles] = await Promise.all(["python", "bundles"].map(script));
  const python = await boot.startPython(build, boot.fetchPython(build));
  await inkhoard.loadRest(); // for the word data, which it reads from the page
  const game = new bundles.Bundles(build);
  await game.fetch(bundles.WHOLE);
  game.install(python, bundles.WHOLE);
  python.runPython(source);
  return challenges.map((challenge) => python.globals.get("time_casts")(challenge, leastRelics));
}"""


def measure(runs: int) -> list[Figure]:
    dealer = Dealer(load_words().edition(1))
    classic = [states(regular, Setup(seed, "archivist", FIRST_POOL), dealer) for seed in SEEDS]
    trips = [
        expedition.states(expedition.PLANNER, expedition.setup_for(seed), dealer)
        for seed in EXPEDITION_SEEDS
    ]
    with laboratory() as lab, lab.browser() as page:
        lab.open(page, "inkhoard/")
        return [
            *_figures(page, classic, runs, "cast with refill", least_relics=0),
            *_figures(page, trips, runs, "Expedition cast, five relics or more", least_relics=5),
        ]


def _figures(
    page: Page, played: list[Iterator[Run]], runs: int, name: str, least_relics: int
) -> list[Figure]:
    games = [codec.dumps(SentRun(run.setup, run.moves)) for *_, run in played]
    answers = page.evaluate(TIME_CASTS, [TIMER.read_text("utf-8"), games * runs, least_relics])
    casts, solves = [], []
    for game in range(len(games)):
        for repeats in zip(*map(json.loads, answers[game :: len(games)]), strict=True):
            # Each repeat does the very same work, so all but the quickest hold only more noise.
            casts.append(min(cast for cast, _ in repeats))
            solves.append(min(solve for _, solve in repeats))
    solve, p95 = median(solves), quantiles(casts, n=20)[-1]
    return [
        Figure(f"{name}, median", median(casts), "ms", solve, "one solve"),
        Figure(f"{name}, p95", p95, "ms", solve, "one solve", limit=25),
        Figure("Expedition casts timed" if least_relics else "casts timed", len(casts), ""),
    ]
