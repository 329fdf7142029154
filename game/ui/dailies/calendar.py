"""A month of dailies. A day that has come is a link into the archive."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import MONTHS, long_date
from game.core.dailies.days import DAY_ONE, date_of, day_number
from game.ui.screen import Screen


class Mark(NamedTuple):
    kind: str = ""  # a class, such as "done" or "late"
    label: str = "not played"


class Calendar:
    def __init__(
        self, screen: Screen, place: Element, route: str, day: int, mark: Callable[[int], Mark]
    ) -> None:
        self._route = route
        self._mark = mark
        self._month = _month_of(date_of(day))
        self._root = dom.clone("calendar")
        place.set_children(self._root)
        screen.helpers.append(self)
        self.draw()

    def do_earlier_month(self, _: Element) -> None:
        self._month -= 1
        self.draw()

    def do_later_month(self, _: Element) -> None:
        self._month += 1
        self.draw()

    def draw(self) -> None:
        today, first = clock.today(), _first_of(self._month)
        days = range(day_number(first), day_number(_first_of(self._month + 1)))
        self._root.fill(month=f"{MONTHS[first.month - 1]} {first.year}")
        self._root.control("earlier-month").enable(self._month > _month_of(DAY_ONE))
        self._root.control("later-month").enable(self._month < _month_of(date_of(today)))
        self._root.set_style("--first-column", first.isoweekday())
        self._root.part("days").set_children(*(self._cell(day, today) for day in days))

    def _cell(self, day: int, today: int) -> Element:
        when = date_of(day)
        if not min(1, today) <= day <= today:
            return dom.create("span", "day", when.day)
        mark = self._mark(day)
        cell = dom.create("a", f"day {mark.kind}", when.day)
        cell.set_attribute("href", f"{self._route}?day={when}")
        cell.set_attribute("aria-label", f"{long_date(when)}, {mark.label}")
        if day == today:
            cell.set_attribute("aria-current", "date")
        return cell


def _month_of(when: date) -> int:
    return when.year * 12 + when.month - 1


def _first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)
