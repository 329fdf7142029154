"""From a key or a tap to the next paint, by the browser's Event Timing, at a quarter of the CPU."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

from playwright.sync_api import Page

from tools.bench.figures import Figure
from tools.bench.lab import Lab, laboratory
from tools.modes import MODES, Mode
from tools.player import PlaywrightPlayer

CPU_SLOWDOWN = 4
INPUTS_A_RUN = 30  # So that the 98th percentile of five runs is their fourth worst input.
GOAL_MS = 100
LIMIT = 2  # times the goal
LEAST_REPORTED_MS = 16

# A key or a tap is several events. It lasts as long as the slowest, and has all their handlers.
TIME_INPUT = f"""
globalThis.timings = new Map();
new PerformanceObserver((list) => {{
  for (const event of list.getEntries().filter((each) => each.interactionId)) {{
    const [whole, handling] = timings.get(event.interactionId) ?? [0, 0];
    const handled = event.processingEnd - event.processingStart;
    timings.set(event.interactionId, [Math.max(whole, event.duration), handling + handled]);
  }}
}}).observe({{ type: "event", durationThreshold: {LEAST_REPORTED_MS} }});
"""
TAKE_TIMINGS = "[[...timings.values()], timings.clear()][0]"
NEXT_FRAMES = "(ms) => document.head.animate(null, ms).finished.then(() => {})"


class Input(NamedTuple):
    ms: float
    handling_ms: float  # Python, and any layout that it asks for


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
        ours = dict(_inputs(lab, "inkhoard", MODES, runs * INPUTS_A_RUN, CPU_SLOWDOWN))
        compared = {name: MODES[name] for name in ("Scramble", "Vocabula", "Classic")}
        release = dict(_inputs(lab, "release", compared, runs * INPUTS_A_RUN, CPU_SLOWDOWN))
        unthrottled = dict(_inputs(lab, "inkhoard", MODES, runs * INPUTS_A_RUN, 1))
    slow = [each for inputs in ours.values() for each in inputs if each.ms > LIMIT * GOAL_MS]
    handling = sum(each.handling_ms for each in slow) / (sum(each.ms for each in slow) or 1)
    return [
        *(
            Figure(f"{name}, p98", _percentile(inputs, 98), "ms", GOAL_MS, "goal", LIMIT)
            for name, inputs in ours.items()
        ),
        *(
            Figure(f"{name} in the release, p98", _percentile(inputs, 98), "ms")
            for name, inputs in release.items()
        ),
        Figure("the slowest mode's median", max(_percentile(it, 50) for it in ours.values()), "ms"),
        Figure("handlers' share of the inputs over the limit", round(100 * handling), "%"),
        *(
            Figure(f"{name}, not throttled, p98", _percentile(inputs, 98), "ms")
            for name, inputs in unthrottled.items()
        ),
    ]


def _percentile(inputs: list[Input], percent: int) -> float:
    return sorted(inputs)[ceil(percent * len(inputs) / 100) - 1].ms


def _inputs(
    lab: Lab, site: str, modes: Mapping[str, Mode], count: int, slowdown: int
) -> Iterator[tuple[str, list[Input]]]:
    """Every input counts: the letters, and the presses that submit, start or move on."""
    with lab.return_visit(site, TIME_INPUT) as page:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        for name, mode in modes.items():
            player, by_taps = PacedPlayer(page), False
            mode.open(player)
            while player.inputs < count:
                mode.take_turn(player, by_taps := not by_taps)
            page.evaluate(NEXT_FRAMES, 500)
            reported = [Input(*timing) for timing in page.evaluate(TAKE_TIMINGS)]
            yield name, reported + [Input(LEAST_REPORTED_MS, 0)] * (player.inputs - len(reported))
