"""From a key or a tap to a page that is saved, updated and laid out."""

from statistics import quantiles

from tools.bench.figures import Figure
from tools.bench.lab import laboratory
from tools.player import GAMES, PlaywrightPlayer

HALF_A_FRAME_MS = 8
WORDS_A_RUN = 5

# The first listener runs before the game's, and the second after it. A tap is three events.
TIME_INPUT = """(() => {
  const now = performance.now.bind(performance);
  let began;
  globalThis.costs = [];
  for (const kind of ["keydown", "pointerdown", "pointerup", "click"]) {
    addEventListener(kind, () => (began = now()), true);
    addEventListener(kind, () => {
      document.body.getBoundingClientRect();
      costs.push(now() - began + (kind.endsWith("down") ? 0 : costs.pop()));
    });
  }
})()"""


def measure(runs: int) -> list[Figure]:
    figures = []
    with laboratory() as lab, lab.browser() as page:
        page.add_init_script(TIME_INPUT)
        lab.open_to_play(page)
        player = PlaywrightPlayer(page)
        for game in GAMES:
            player.go(f"/{game}")
            for kind in ("key", "tap"):
                costs = _costs(player, runs * WORDS_A_RUN, by_taps=kind == "tap")
                name = f"{kind}, p95 of {len(costs)}, #/{game}"
                figures.append(
                    Figure(name, quantiles(costs, n=20)[-1], "ms", limit=HALF_A_FRAME_MS)
                )
    return figures


def _costs(player: PlaywrightPlayer, words: int, *, by_taps: bool) -> list[float]:
    """Every input counts: the letters, and the presses that submit, start or move on."""
    for _ in range(words):
        player.play_word(by_taps=by_taps)
    costs: list[float] = player.evaluate("costs.splice(0)")
    return costs
