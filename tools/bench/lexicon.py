"""The lexicon screen at 20,000 words, against the same screen at 2,000."""

import time
from collections import defaultdict
from statistics import median

from tools.bench.figures import Figure
from tools.bench.hoard import as_storage, hoard
from tools.bench.lab import Lab, laboratory
from tools.words.data import load_words

SMALL, LARGE = 2_000, 20_000
MOST_ROWS = 100

# Each step is timed until its rows have been laid out and a frame drawn.
USE_LEXICON = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let rows = 0;
  const timed = async (act) => {
    const start = performance.now();
    act();
    do await frame();
    while (!document.querySelector(".lexicon-rows:not([aria-busy]) [data-word]"));
    rows = Math.max(rows, document.querySelectorAll("[data-word]").length);
    return performance.now() - start;
  };
  const enter = (name, value) => timed(() => {
    const field = document.querySelector(`[name="${name}"]`);
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const times = { "open": await timed(() => (location.hash = "#/lexicon")) };
  times["first search, which loads the meanings"] = await enter("search", "w");
  const keys = [];
  for (const text of ["wa", "wat", "wate", "water", "e"]) keys.push(await enter("search", text));
  times["slowest later search"] = Math.max(...keys);
  times["sort by rarity"] = await enter("order", "rarity");
  return { times, rows };
}"""


def measure(runs: int) -> list[Figure]:
    words, now = load_words(), int(time.time())
    stores = {size: as_storage(hoard(size, words, now)) for size in (SMALL, LARGE)}
    samples: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    most_rows = 0
    with laboratory() as lab:
        for _ in range(runs):
            for size, storage in stores.items():
                times, rows = _use(lab, storage)
                most_rows = max(most_rows, rows)
                for step, ms in times.items():
                    samples[step][size].append(ms)
    return [
        *(
            Figure(step, median(ms[LARGE]), "ms", median(ms[SMALL]), f"at {SMALL:,}", 10)
            for step, ms in samples.items()
        ),
        Figure("most rows in the page", most_rows, "", limit=MOST_ROWS),
    ]


def _use(lab: Lab, storage: dict[str, str]) -> tuple[dict[str, float], int]:
    with lab.browser() as page:
        # No offline copy is made meanwhile, and the first screen reads none of the lexicon.
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        lab.open(page, "inkhoard/#/lists")
        page.evaluate("(storage) => { Object.assign(localStorage, storage) }", storage)
        used = page.evaluate(USE_LEXICON)
    return used["times"], used["rows"]
