"""The class's screens with the results of 120 lists, against the same screens with 12."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import inf
from statistics import median

from playwright.sync_api import Page

from game.classroom.rules.post import fragment_of
from game.core.lists.wordlists import WordList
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

# The page's own listener comes first, so the screen is there, and only has to be laid out.
OPEN = """(route) => new Promise((done) => {
  addEventListener("hashchange", () => done(document.body.offsetHeight), { once: true });
  location.hash = route;
})"""
CONFIRM = """() => {
  document.querySelector("[data-action=confirm]").click();
  return document.body.offsetHeight;
}"""
PUT = "(storage) => { Object.assign(localStorage, storage) }"
TURNS, REPEATS = 3, 5  # A screen without results takes milliseconds, so its best time is taken.

Samples = dict[str, dict[int, list[float]]]  # by step, and then by the number of lists


def measure(runs: int) -> list[Figure]:
    lists = school.term(LARGE, WORDS, load_words())
    samples: Samples = defaultdict(lambda: defaultdict(list))
    with laboratory() as lab:
        for _ in range(runs):
            with _visit(lab) as watch:
                _time_without_results(watch, lists, samples)
            for weeks in (SMALL, LARGE):
                with _visit(lab) as watch:
                    _time_with_results(watch, dict(list(lists.items())[:weeks]), samples)
    return [
        Figure(step, median(ms[LARGE]), "ms", median(ms[SMALL]), f"at {SMALL}", limit)
        for step, ms in samples.items()
        for limit in [NO_SLOWER if step in WITHOUT_RESULTS else LARGE / SMALL]
    ]


class Stopwatch:
    """It reads the CPU time of the page's thread, which other work on the machine leaves alone."""

    def __init__(self, page: Page) -> None:
        self.page, self._session = page, page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def ms(self, script: str, argument: str = "") -> float:
        start = self._seconds()
        self.page.evaluate(script, argument)
        return 1000 * (self._seconds() - start)

    def _seconds(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


@contextmanager
def _visit(lab: Lab) -> Iterator[Stopwatch]:
    with lab.browser() as page:
        # No offline copy is made meanwhile.
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        lab.open(page, "inkhoard/#/settings")
        page.evaluate("inkhoard.loadRest()")
        yield Stopwatch(page)


def _time_without_results(
    watch: Stopwatch, lists: Mapping[str, WordList], samples: Samples
) -> None:
    """The two sizes take turns in one page, with the same lists, so that only the results grow."""
    best: dict[tuple[str, int], float] = defaultdict(lambda: inf)
    for weeks in (SMALL, LARGE) * TURNS:
        tests = school.tests_of(list(lists.values())[:weeks], NAMES, int(time.time()))
        watch.page.evaluate(PUT, school.as_storage(lists, NAMES, tests))
        for step, route in [*WITHOUT_RESULTS.items()] * REPEATS:
            best[step, weeks] = min(best[step, weeks], watch.ms(OPEN, route))
    for (step, weeks), ms in best.items():
        samples[step][weeks].append(ms)


def _time_with_results(watch: Stopwatch, lists: Mapping[str, WordList], samples: Samples) -> None:
    *tests, late = school.tests_of(list(lists.values()), NAMES, int(time.time()))
    watch.page.evaluate(PUT, school.as_storage(lists, NAMES, tests))
    for step, route in WITH_RESULTS.items():
        samples[step][len(lists)].append(watch.ms(OPEN, route))
    watch.ms(OPEN, fragment_of([late]))
    samples["adding a test"][len(lists)].append(watch.ms(CONFIRM))
