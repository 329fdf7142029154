"""WordForge inside Pyodide: a cast with its refill, beside the solving of one board."""

import json
from pathlib import Path
from statistics import median, quantiles

from game.core.saves import codec
from game.forge.rules.challenge import Challenge
from game.forge.rules.dealer import Dealer
from game.forge.rules.state import Setup
from tools.balance.bots import regular
from tools.balance.trials import FIRST_POOL, states
from tools.bench.figures import Figure
from tools.bench.lab import laboratory
from tools.words.data import load_words

SEEDS = range(3)
TIMER = Path(__file__).with_name("casts_in_pyodide.py")

# A second Python, from the same files as the page's own, which is out of reach.
TIME_CASTS = """async ([source, challenges]) => {
  const build = { ...JSON.parse(document.getElementById("build").text), base: document.baseURI };
  const boot = await import(new URL(build.urls["boot/python.js"], build.base));
  const python = await boot.startPython(build, boot.fetchPython(build));
  python.runPython(source);
  return challenges.map((challenge) => python.globals.get("time_casts")(challenge));
}"""


def measure(runs: int) -> list[Figure]:
    games = [codec.dumps(_played(seed)) for seed in SEEDS]
    with laboratory() as lab, lab.browser() as page:
        lab.open(page, "inkhoard/")
        answers = page.evaluate(TIME_CASTS, [TIMER.read_text("utf-8"), games * runs])
    casts, solves = [], []
    for game in range(len(games)):
        for repeats in zip(*map(json.loads, answers[game :: len(games)]), strict=True):
            # Each repeat does the very same work, so all but the quickest hold only more noise.
            casts.append(min(cast for cast, _ in repeats))
            solves.append(min(solve for _, solve in repeats))
    solve, p95 = median(solves), quantiles(casts, n=20)[-1]
    return [
        Figure("cast with refill, median", median(casts), "ms", solve, "one solve"),
        Figure("cast with refill, p95", p95, "ms", solve, "one solve", limit=25),
        Figure("casts timed", len(casts), ""),
    ]


def _played(seed: int) -> Challenge:
    *_, run = states(regular, Setup(seed, "archivist", FIRST_POOL), Dealer(load_words().edition(1)))
    return Challenge(run.setup, run.moves)
