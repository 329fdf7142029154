"""Measures start-up, on a first visit (cold) and on a return to a closed browser (warm)."""

import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import median

from game.core.dailies.days import day_number
from tools.bench.figures import Figure
from tools.bench.hoard import as_storage, daily_history, hoard
from tools.bench.lab import laboratory, still_page
from tools.bench.visits import FULL_SPEED, Device, Timings, settle_in, timed_visit
from tools.player import GAMES
from tools.words.data import load_words

SITES = ("inkhoard", "release")
LIMIT = 1.05  # A start may take this much of the release's time, and of its bytes.
HOARD_SIZE = 20_000

Visit = tuple[str, str]  # A profile, or "" for a new one, and the path that it opens.
Samples = dict[Visit, list[Timings]]


def measure(runs: int) -> list[Figure]:
    doors = [f"inkhoard/#/{page}" for page in (*GAMES, "")]
    history = [(profile, door) for door in doors for profile in ("inkhoard", "veteran")]
    samples = sample(runs, FULL_SPEED, [*visits(), *history])
    return [*figures(samples), *_history_figures(samples, doors)]


def visits() -> list[Visit]:
    cold = [("", f"{site}/#/{game}") for game in GAMES for site in SITES]
    warm = [(site, f"{site}/#/{game}") for game in GAMES for site in SITES]
    still = [("", f"inkhoard/{still_page(game)}") for game in GAMES]
    return [("", "plain/"), *still, *cold, ("inkhoard", "plain/"), *warm]


def sample(runs: int, device: Device, wanted: list[Visit]) -> Samples:
    """Each run makes every visit once, so that a change in the machine's load falls on all."""
    samples: Samples = defaultdict(list)
    with laboratory() as lab, tempfile.TemporaryDirectory() as folder:
        profiles = {name: str(Path(folder, name)) for name, _ in wanted if name}
        for name, profile in profiles.items():
            site, storage = (name, {}) if name in SITES else ("inkhoard", _years_of_play())
            settle_in(lab, site, profile, storage)
        for run in range(runs):
            print(f"  run {run + 1} of {runs}", file=sys.stderr, flush=True)
            for name, path in dict.fromkeys(wanted):
                samples[name, path].append(timed_visit(lab, path, device, profiles.get(name)))
    return samples


def figures(samples: Samples) -> Iterator[Figure]:
    def pair(what: str, game: str, *, warm: bool = False) -> list[float]:
        return [_median(samples[site if warm else "", f"{site}/#/{game}"], what) for site in SITES]

    for game in GAMES:
        ours, release = pair("playable", game)
        yield Figure(f"playable, cold, #/{game}", ours, "ms", release, "release", LIMIT)
    for game in GAMES:
        ours, release = pair("playable", game, warm=True)
        yield Figure(f"playable, warm, #/{game}", ours, "ms", release, "release", LIMIT)
    ours, release = max((pair("size", game) for game in GAMES), key=lambda it: it[0] / it[1])
    yield Figure("bytes before playable", ours / 1e6, "MB", release / 1e6, "release", LIMIT)

    cold = max(pair("shown", game)[0] for game in GAMES)
    still = max(_median(samples["", f"inkhoard/{still_page(game)}"], "shown") for game in GAMES)
    plain_page = _median(samples["", "plain/"], "shown")
    yield Figure("first screen, cold", cold, "ms", plain_page, "plain", 2)
    yield Figure("the same screen as a page with no script", still, "ms", plain_page, "plain")
    warm = max(pair("shown", game, warm=True)[0] for game in GAMES)
    plain_page = _median(samples["inkhoard", "plain/"], "shown")
    yield Figure("first screen, warm", warm, "ms", plain_page, "plain", 2)


def _history_figures(samples: Samples, doors: list[str]) -> Iterator[Figure]:
    for door in doors:
        full, empty = (_median(samples[name, door], "playable") for name in ("veteran", "inkhoard"))
        name = f"warm, five years and {HOARD_SIZE:,} words, {door.removeprefix('inkhoard/')}"
        yield Figure(name, full, "ms", empty, "empty", 1.3)


def _years_of_play() -> dict[str, str]:
    now, today = int(time.time()), day_number(date.today())
    return as_storage(hoard(HOARD_SIZE, load_words(), now)) | daily_history(GAMES, today, now)


def _median(timings: list[Timings], what: str) -> float:
    return float(median(getattr(each, what) for each in timings))
