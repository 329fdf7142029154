"""A bar for each day shows the reviews ahead."""

from collections.abc import Iterable

from game.browser import dom
from game.browser.dom import Element
from game.core.dailies.dates import WEEKDAYS, long_date
from game.core.dailies.days import date_of
from game.core.learning import forecast
from game.core.learning.local_time import LocalTime

DAYS_AHEAD = 14


def draw_ahead(bars: Element, due: Iterable[int], now: LocalTime) -> None:
    ends = [now.start_of(now.day + ahead + 1) for ahead in range(DAYS_AHEAD)]
    counts = forecast.counts_between(due, ends)
    tallest = max(*counts, 1)
    bars.set_children(*(_bar(now.day, ahead, count, tallest) for ahead, count in enumerate(counts)))


def _bar(today: int, days_ahead: int, count: int, tallest: int) -> Element:
    when = date_of(today + days_ahead)
    weekday = WEEKDAYS[when.weekday()]
    bar = dom.clone("day-ahead")
    bar.set_attribute("data-count", count)
    bar.set_style("--share", round(count / tallest, 3))
    bar.fill(
        spoken=f"{f'{weekday} {long_date(when)}' if days_ahead else 'Today'}: {count:,}",
        count=f"{count // 1000}k" if count > 999 else count or "",
        day=weekday[0],
    )
    return bar
