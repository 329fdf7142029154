"""Start-up, on a first visit (cold) and on a return after the browser has been closed (warm)."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from tools.bench.figures import Figure
from tools.bench.lab import Lab, laboratory, wait_until_stored
from tools.player import GAMES

READ_TIMINGS = """async () => {
  const [paint] = await new Promise((resolve) =>
    new PerformanceObserver((list) => {
      const entries = list.getEntriesByName("first-contentful-paint");
      if (entries.length) resolve(entries);
    }).observe({ type: "paint", buffered: true }));
  const [page] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource").filter((file) => file.startTime < readyAt);
  return {
    usable: Math.max(paint.startTime, page.domInteractive),
    ready: readyAt,
    bytes: [page, ...files].reduce((sum, file) => sum + file.encodedBodySize, 0),
  };
}"""


class Device(NamedTuple):
    cpu_slowdown: int = 1
    bytes_per_second: int = -1  # No limit.
    latency_ms: int = 0


FULL_SPEED = Device()


def measure(runs: int, device: Device = FULL_SPEED, *, each_game: bool = True) -> list[Figure]:
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    with laboratory() as lab:
        for run in range(runs):
            print(f"  run {run + 1} of {runs}", file=sys.stderr, flush=True)
            turn = GAMES[run % len(GAMES)]
            cold = {f"cold, #/{game}": game for game in GAMES} if each_game else {"cold": turn}
            for visit, timings in _one_run(lab, device, cold, turn):
                for what, value in timings.items():
                    samples[visit, what].append(value)
    return _figures({key: median(values) for key, values in samples.items()}, list(cold))


def _one_run(
    lab: Lab, device: Device, cold: dict[str, str], returning: str
) -> Iterator[tuple[str, dict[str, float]]]:
    """Every page once, so that a change in the machine's load falls on all alike."""

    def visit(path: str, profile: str | None = None, *, store: bool = False) -> dict[str, float]:
        with lab.browser(profile) as page:
            return _timed_visit(lab, page, path, device, store=store)

    yield "plain", visit("plain/")
    with tempfile.TemporaryDirectory() as stock, tempfile.TemporaryDirectory() as ours:
        yield "stock cold", visit("stock/", stock)
        for name, game in cold.items():
            profile = ours if game == returning else None
            yield name, visit(f"inkhoard/#/{game}", profile, store=bool(profile))
        yield "stock warm", visit("stock/", stock)
        yield "warm", visit(f"inkhoard/#/{returning}", ours)


def _timed_visit(
    lab: Lab, page: Page, path: str, device: Device, *, store: bool
) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    if device != FULL_SPEED:
        session.send("Network.enable")
        _emulate(session, device)
    lab.open(page, path)
    timings: dict[str, float] = page.evaluate(READ_TIMINGS)
    if store:
        _emulate(session, FULL_SPEED)
        wait_until_stored(page)
    return timings


def _emulate(session: CDPSession, device: Device) -> None:
    session.send("Emulation.setCPUThrottlingRate", {"rate": device.cpu_slowdown})
    network = {
        "offline": False,
        "latency": device.latency_ms,
        "downloadThroughput": device.bytes_per_second,
        "uploadThroughput": device.bytes_per_second,
    }
    session.send("Network.emulateNetworkConditions", network)


def _figures(medians: dict[tuple[str, str], float], cold: list[str]) -> list[Figure]:
    def worst(what: str) -> float:
        return max(medians[visit, what] for visit in cold)

    def ready(visit: str, baseline: str, limit: float) -> Figure:
        ours, stock = medians[visit, "ready"], medians[baseline, "ready"]
        return Figure(f"ready, {visit}", ours, "ms", stock, "stock", limit)

    plain_paint, stock_bytes = medians["plain", "usable"], medians["stock cold", "bytes"]
    return [
        Figure("first screen, cold", worst("usable"), "ms", plain_paint, "plain", 2),
        *(ready(visit, "stock cold", 0.65) for visit in cold),
        ready("warm", "stock warm", 0.30),
        Figure("bytes before ready", worst("bytes") / 1e6, "MB", stock_bytes / 1e6, "stock", 0.90),
    ]
