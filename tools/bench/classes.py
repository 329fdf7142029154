"""The class's screens with the results of 120 lists, against the same screens with 12."""

import time
from collections import defaultdict
from statistics import median

from game.classroom.rules.post import fragment_of
from tools.bench import school
from tools.bench.figures import Figure
from tools.bench.lab import Lab, laboratory
from tools.words.data import load_words

SMALL, LARGE = 12, 120
WORDS = 20  # in each list
NO_SLOWER = 1.2  # The rest is the noise of timing one screen.
NAMES = [f"{first} {last}" for first in ("Ana", "Ben", "Eli", "Ivy", "Max") for last in "BDKMOS"]
WEEK = f"id={school.TERM_ID}-0"

WITHOUT_RESULTS = {
    "home": "#/",
    "a list": f"#/lists/view?{WEEK}",
    "a test's door": f"#/lists/test?{WEEK}",
}
WITH_RESULTS = {
    "the class, which first reads the results": "#/class",
    "the class, again": f"#/class?class={school.CLASS_ID}",
    "a pupil": f"#/class/pupil?class={school.CLASS_ID}&pupil=0",
    "a list's results": f"#/lists/results?{WEEK}",
}

# A step is timed until its screen has been laid out. The page's own listener comes first.
OPEN = """(route) => new Promise((done) => {
  const start = performance.now();
  addEventListener("hashchange", () => {
    document.body.getBoundingClientRect();
    done(performance.now() - start);
  }, { once: true });
  location.hash = route;
})"""
CONFIRM = """() => {
  const start = performance.now();
  document.querySelector("[data-action=confirm]").click();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}"""
REPEATS = 9  # of a screen without results, which takes only milliseconds


def measure(runs: int) -> list[Figure]:
    samples: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with laboratory() as lab:
        for _ in range(runs):
            for weeks in (SMALL, LARGE):
                for step, ms in _use(lab, weeks).items():
                    samples[step][weeks].append(ms)
    return [
        Figure(step, median(ms[LARGE]), "ms", median(ms[SMALL]), f"at {SMALL}", limit)
        for step, ms in samples.items()
        for limit in [NO_SLOWER if step in WITHOUT_RESULTS else LARGE / SMALL]
    ]


def _use(lab: Lab, weeks: int) -> dict[str, float]:
    """The screens without results are opened with the same lists, so that only the results grow."""
    lists = school.term(LARGE, WORDS, load_words())
    taken = dict(list(lists.items())[:weeks])
    *tests, late = school.tests_of(list(taken.values()), NAMES, int(time.time()))
    times: dict[str, float] = {}
    with lab.browser() as page:
        page.add_init_script(
            "delete Navigator.prototype.serviceWorker"
        )  # No copy is made meanwhile.
        lab.open(page, "inkhoard/#/settings")
        page.evaluate("inkhoard.loadRest()")
        put = "(storage) => { Object.assign(localStorage, storage) }"
        page.evaluate(put, school.as_storage(lists, NAMES, tests))
        rounds = [
            [page.evaluate(OPEN, it) for it in WITHOUT_RESULTS.values()] for _ in range(REPEATS)
        ]
        times |= dict(zip(WITHOUT_RESULTS, map(min, zip(*rounds, strict=True)), strict=True))
        page.evaluate(OPEN, "#/settings")
        page.evaluate(put, school.as_storage(taken, NAMES, tests))
        times |= {step: page.evaluate(OPEN, route) for step, route in WITH_RESULTS.items()}
        page.evaluate(OPEN, fragment_of([late]))
        times["adding a test"] = page.evaluate(CONFIRM)
    return times
