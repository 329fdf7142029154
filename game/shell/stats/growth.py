"""The plot of the lexicon over time."""

from game.browser import clock
from game.browser.dom import Element
from game.core.dailies.days import date_of
from game.core.learning.lexicon import Lexicon
from game.shell.stats.history import days_to_plot, totals_before
from game.ui.dates import long_date, short_date
from game.ui.widgets import counted, show_stats

SECONDS_A_DAY = 24 * 60 * 60


def draw(panel: Element, lexicon: Lexicon) -> None:
    now = clock.now()
    joined = [min(record.learned, now) for _, record in lexicon.items()]
    week_ago = clock.end_of_day(-7)
    show_stats(panel, lexicon=len(joined), this_week=sum(each >= week_ago for each in joined))
    panel.part("empty").show(not joined)
    panel.part("plot").show(bool(joined))
    if not joined:
        return
    days = days_to_plot((now - min(joined)) // SECONDS_A_DAY + 1)
    totals = totals_before(joined, [clock.end_of_day(-back) for back in days])
    line = _line(totals, len(joined))
    panel.part("line").set_attribute("d", line)
    panel.part("area").set_attribute("d", f"{line}V100H0Z")
    since = date_of(clock.today() - days[0])
    panel.fill(since=short_date(since))
    described = f"From none on {long_date(since)} to {counted(len(joined), 'word')} today."
    panel.part("plot").find("svg").set_attribute("aria-label", described)


def _line(totals: list[int], top: int) -> str:
    last = len(totals) - 1
    points = (f"{100 * at / last:.1f} {100 - 100 * n / top:.1f}" for at, n in enumerate(totals))
    return "M" + "L".join(points)
