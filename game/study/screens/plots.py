"""A bar for each day shows the reviews ahead."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import WEEKDAYS, long_date
from game.core.dailies.days import date_of
from game.core.learning import forecast

DAYS_AHEAD = 14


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
