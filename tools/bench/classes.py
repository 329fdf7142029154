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
PUT = "(storage) => { Object.assign(localStorage, storage) }"
TURNS, REPEATS = 3, 5  # A screen without results takes milliseconds, so its best time is taken.

Samples = dict[str, dict[int, list[float]]]  # by step, and then by the number of lists


def measure(runs: int) -> list[Figure]:
    lists = school.term(LARGE, WORDS, load_words())
    samples: Samples = defaultdict(lambda: defaultdict(list))
    with laboratory() as lab:
        for _ in range(runs):
            with _page(lab) as page:
                _time_without_results(page, lists, samples)
            for weeks in (SMALL, LARGE):
                with _page(lab) as page:
                    _time_with_results(page, dict(list(lists.items())[:weeks]), samples)
    return [
        Figure(step, median(ms[LARGE]), "ms", median(ms[SMALL]), f"at {SMALL}", limit)
        for step, ms in samples.items()
        for limit in [NO_SLOWER if step in WITHOUT_RESULTS else LARGE / SMALL]
    ]


@contextmanager
def _page(lab: Lab) -> Iterator[Page]:
    with lab.browser() as page:
        # No offline copy is made meanwhile.
        page.add_init_script("delete Navigator.prototype.serviceWorker")
        lab.open(page, "inkhoard/#/settings")
        page.evaluate("inkhoard.loadRest()")
        yield page


def _time_without_results(page: Page, lists: Mapping[str, WordList], samples: Samples) -> None:
    """The two sizes take turns in one page, with the same lists, so that only the results grow."""
    best: dict[tuple[str, int], float] = defaultdict(lambda: inf)
    for weeks in (SMALL, LARGE) * TURNS:
        tests = school.tests_of(list(lists.values())[:weeks], NAMES, int(time.time()))
        page.evaluate(PUT, school.as_storage(lists, NAMES, tests))
        for step, route in [*WITHOUT_RESULTS.items()] * REPEATS:
            best[step, weeks] = min(best[step, weeks], page.evaluate(OPEN, route))
    for (step, weeks), ms in best.items():
        samples[step][weeks].append(ms)


def _time_with_results(page: Page, lists: Mapping[str, WordList], samples: Samples) -> None:
    *tests, late = school.tests_of(list(lists.values()), NAMES, int(time.time()))
    page.evaluate(PUT, school.as_storage(lists, NAMES, tests))
    for step, route in WITH_RESULTS.items():
        samples[step][len(lists)].append(page.evaluate(OPEN, route))
    page.evaluate(OPEN, fragment_of([late]))
    samples["adding a test"][len(lists)].append(page.evaluate(CONFIRM))
