"""Words collected over time, and the reviews ahead."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.days import date_of
from game.study.rules import forecast
from game.ui.dates import WEEKDAYS, long_date, short_date
from game.ui.widgets import counted

DAYS_AHEAD = 14


def draw_growth(plot: Element, learned: list[int]) -> None:
    now = clock.now()
    days = forecast.days_back((now - min(learned)) // (24 * 60 * 60) + 1)
    totals = forecast.totals_before(learned, [clock.end_of_day(-back) for back in days])
    top, last = max(totals[-1], 1), len(totals) - 1
    line = "M" + "L".join(
        f"{100 * at / last:.1f} {100 - 100 * total / top:.1f}" for at, total in enumerate(totals)
    )
    plot.part("line").set_attribute("d", line)
    plot.part("area").set_attribute("d", f"{line}V100H0Z")
    since = date_of(clock.today() - days[0])
    plot.fill(since=short_date(since), top=f"{totals[-1]:,}")
    described = f"From none on {long_date(since)} to {counted(totals[-1], 'word')} today."
    plot.find("svg").set_attribute("aria-label", described)


def draw_ahead(bars: Element, due: list[int]) -> None:
    counts = forecast.counts_between(due, [clock.end_of_day(day) for day in range(DAYS_AHEAD)])
    tallest = max(*counts, 1)
    bars.set_children(*(_bar(day, count, tallest) for day, count in enumerate(counts)))


def _bar(days_ahead: int, count: int, tallest: int) -> Element:
    when = date_of(clock.today() + days_ahead)
    weekday = WEEKDAYS[when.weekday()]
    bar = dom.clone("review-bar")
    bar.set_attribute("data-count", count)
    bar.set_style("--share", round(count / tallest, 3))
    bar.fill(
        spoken=f"{f'{weekday} {long_date(when)}' if days_ahead else 'Today'}: {count:,}",
        count=f"{count // 1000}k" if count > 999 else count or "",
        day=weekday[0],
    )
    return bar
