"""From a key or a tap to the next paint, by the browser's Event Timing, at a quarter of the CPU."""

from collections.abc import Iterator, Mapping
from math import ceil

from playwright.sync_api import Page

from tools.bench.figures import Figure
from tools.bench.lab import Lab, laboratory
from tools.modes import MODES, RELEASED_MODES, Mode
from tools.player import PlaywrightPlayer

CPU_SLOWDOWN = 4
INPUTS_A_RUN = 17  # So that three runs have a 98th percentile that is not their worst.
GOAL_MS, LIMIT_MS = 100, 200
LEAST_REPORTED_MS = 16

# A key or a tap is several events, and counts as its slowest.
TIME_INPUT = f"""
globalThis.durations = new Map();
new PerformanceObserver((list) => {{
  for (const {{ interactionId: id, duration }} of list.getEntries()) {{
    if (id) durations.set(id, Math.max(duration, durations.get(id) ?? 0));
  }}
}}).observe({{ type: "event", durationThreshold: {LEAST_REPORTED_MS} }});
"""
TAKE_DURATIONS = "[[...durations.values()], durations.clear()][0]"
NEXT_FRAMES = "(ms) => document.head.animate(null, ms).finished.then(() => {})"


class PacedPlayer(PlaywrightPlayer):
    """Counts its inputs, and lets each be painted before the next, as a hand does."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.inputs = 0

    def press(self, key: str) -> None:
        super().press(key)
        self._pause()

    def tap_at(self, x: int, y: int) -> None:
        super().tap_at(x, y)
        self._pause()

    def _pause(self) -> None:
        self.inputs += 1
        self.page.evaluate(NEXT_FRAMES, 50)


def measure(runs: int) -> list[Figure]:
    with laboratory() as lab:
        ours = dict(_percentiles(lab, "inkhoard", MODES, runs))
        release = dict(_percentiles(lab, "release", RELEASED_MODES, runs))
    return [
        *(
            Figure(f"{name}, p98", ms, "ms", GOAL_MS, "goal", LIMIT_MS / GOAL_MS)
            for name, ms in ours.items()
        ),
        *(Figure(f"{name} in the release, p98", ms, "ms") for name, ms in release.items()),
    ]


def _percentiles(
    lab: Lab, site: str, modes: Mapping[str, Mode], runs: int
) -> Iterator[tuple[str, float]]:
    """Every input counts: the letters, and the presses that submit, start or move on."""
    with lab.return_visit(site, TIME_INPUT) as page:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        for name, mode in modes.items():
            player, by_taps = PacedPlayer(page), False
            mode.open(player)
            while player.inputs < runs * INPUTS_A_RUN:
                mode.take_turn(player, by_taps := not by_taps)
            page.evaluate(NEXT_FRAMES, 500)
            slow = page.evaluate(TAKE_DURATIONS)
            times = sorted([*slow, *[LEAST_REPORTED_MS] * (player.inputs - len(slow))])
            yield name, times[ceil(0.98 * len(times)) - 1]
