"""From a key or a tap to a page that is saved and updated, and then to one that is laid out."""

from statistics import median, quantiles

from tools.bench.figures import Figure
from tools.bench.lab import laboratory
from tools.player import GAMES, PlaywrightPlayer

HALF_A_FRAME_MS = 8
WORDS_A_RUN = 8

# The first listener runs before the game's, and the second after it. A tap is three events.
TIME_INPUT = """(() => {
  const now = performance.now.bind(performance);
  let began;
  globalThis.costs = [];
  for (const kind of ["keydown", "pointerdown", "pointerup", "click"]) {
    addEventListener(kind, () => (began = now()), true);
    addEventListener(kind, () => {
      if (kind.endsWith("down")) costs.push({ handled: 0, laidOut: 0 });
      costs.at(-1).handled += now() - began;
      document.body.getBoundingClientRect();
      costs.at(-1).laidOut += now() - began;
    });
  }
})()"""


def measure(runs: int) -> list[Figure]:
    figures = []
    with laboratory() as lab, lab.return_visit(TIME_INPUT) as page:
        player = PlaywrightPlayer(page)
        for game in GAMES:
            player.go(f"/{game}")
            for word in range(runs * WORDS_A_RUN):
                player.play_word(by_taps=word % 2 == 1)
            figures += _figures(game, page.evaluate("costs.splice(0)"))
    return figures


def _figures(game: str, costs: list[dict[str, float]]) -> list[Figure]:
    """Every input counts: the letters, and the presses that submit, start or move on."""
    handled, laid_out = ([cost[stage] for cost in costs] for stage in ("handled", "laidOut"))
    return [
        Figure(f"#/{game}: saved and updated, p95", _p95(handled), "ms", limit=HALF_A_FRAME_MS),
        Figure(f"#/{game}: also laid out, median", median(laid_out), "ms"),
        Figure(f"#/{game}: also laid out, p95", _p95(laid_out), "ms", limit=HALF_A_FRAME_MS),
    ]


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
