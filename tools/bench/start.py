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


def measure(runs: int, device: Device = FULL_SPEED) -> list[Figure]:
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    with laboratory() as lab:
        for run in range(runs):
            print(f"  run {run + 1} of {runs}", file=sys.stderr, flush=True)
            for visit, timings in _one_run(lab, device, GAMES[run % len(GAMES)]):
                for what, value in timings.items():
                    samples[visit, what].append(value)
    return _figures({key: median(values) for key, values in samples.items()})


def _one_run(lab: Lab, device: Device, featured: str) -> Iterator[tuple[str, dict[str, float]]]:
    """Every page once, so that a change in the machine's load falls on all alike.

    The games take turns at the return visit, which is the first that its profile makes.
    """

    def visit(path: str, profile: str | None = None, *, store: bool = False) -> dict[str, float]:
        with lab.browser(profile) as page:
            return _timed_visit(lab, page, path, device, store=store)

    yield "plain cold", visit("plain/")
    with tempfile.TemporaryDirectory() as stock, tempfile.TemporaryDirectory() as ours:
        yield "stock cold", visit("stock/", stock)
        for game in GAMES:
            profile = ours if game == featured else None
            yield f"{game} cold", visit(f"inkhoard/#/{game}", profile, store=bool(profile))
        yield "stock warm", visit("stock/", stock)
        yield "games warm", visit(f"inkhoard/#/{featured}", ours)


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


def _figures(medians: dict[tuple[str, str], float]) -> list[Figure]:
    def worst(what: str) -> float:
        return max(medians[f"{game} cold", what] for game in GAMES)

    def ready(game: str, visit: str, limit: float) -> Figure:
        ours, stock = (medians[f"{page} {visit}", "ready"] for page in (game, "stock"))
        route = f", #/{game}" if game in GAMES else ""
        return Figure(f"ready, {visit}{route}", ours, "ms", stock, "stock", limit)

    plain_paint, stock_bytes = medians["plain cold", "usable"], medians["stock cold", "bytes"]
    return [
        Figure("first screen, cold, slowest game", worst("usable"), "ms", plain_paint, "plain", 2),
        *(ready(game, "cold", 0.65) for game in GAMES),
        ready("games", "warm", 0.30),
        Figure("bytes before ready", worst("bytes") / 1e6, "MB", stock_bytes / 1e6, "stock", 0.90),
    ]
