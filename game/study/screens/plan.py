"""A course's plan is folded under its card: the aim, the pace or a date, and where to begin."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from game.browser.dom import Element
from game.core.dailies.dates import short_date
from game.core.dailies.days import date_of, day_number
from game.core.learning import courses, goals
from game.core.learning.countdown import Countdown
from game.core.learning.progress import StudyProgress
from game.core.saves import codec
from game.core.words.deck_text import Unit
from game.study.rules import wording
from game.ui.parts import dialog, forms
from game.ui.screen import Screen
from game.ui.words.language import choose_language, offer_languages

MOST_DAYS_AHEAD = 730
NO_DATE = "Pick a day after today, and within two years."


class Plan:
    """This helper stores each change, and has its screen drawn again by `on_storage`."""

    def __init__(self, screen: Screen, course: str) -> None:
        self._screen, self._course, self._store = screen, course, screen.app.store
        screen.helpers.append(self)

    def draw(self, progress: StudyProgress, units: Sequence[Unit]) -> None:
        root, course, today = self._screen.root, self._course, progress.now.day
        self._progress = progress
        goal, work = goals.goal_of(course, self._store), progress.workload(course)
        countdown, is_deck = goal.countdown(today), courses.deck_of(course) is not None
        root.fill(plan=wording.plan_summary(goal, work, today))
        root.fill(countdown=wording.cost_of(countdown, course, progress) if countdown else "")
        root.fill(spelling="By ear" if courses.list_of(course, self._store) else "Type them")
        root.fill(date=short_date(date_of(countdown.date)) if countdown else "Set a date")
        root.part("pace").show(not countdown)
        root.part("first").show(bool(units))
        labels = {unit.words[0]: unit_label(unit, units) for unit in units}
        forms.field_named(root, "first").set_children(*forms.options(labels))
        forms.choose(root, aim=goal.aim, first=goal.first, **{"per-day": work.per_day})
        root.part("languages").show(is_deck)
        offer_languages(self._screen)

    def on_input(self, field: Element) -> None:
        name, goal = field.attribute("name"), goals.goal_of(self._course, self._store)
        if name == "date":
            self._show_cost()
            return
        if name == "per-day":
            courses.set_pace(self._store, self._course, int(field.value))
        elif name == "language":
            choose_language(self._screen, field.value)
        else:
            changed = goal._asdict() | {name: field.value}
            goals.set_goal(self._store, self._course, codec.decode(goals.Goal, [*changed.values()]))
        self._screen.on_storage()

    def do_choose_date(self, _: Element) -> None:
        today = self._progress.now.day
        countdown = goals.goal_of(self._course, self._store).countdown(today)
        self._dialog = dialog.show(self._screen, "study-date")
        self._dialog.control("remove-date").show(countdown is not None)
        field = self._dialog.find("input")
        field.set_attribute("min", str(date_of(today + 1)))
        field.set_attribute("max", str(date_of(today + MOST_DAYS_AHEAD)))
        field.value = str(date_of(countdown.date)) if countdown else ""
        self._show_cost()

    def do_set_date(self, _: Element) -> None:
        """Enter in the field submits its form, which leaves the dialog open."""
        if (day := self._chosen_day()) is not None:
            dialog.discard(self._dialog)
            self._set_date(day)

    def do_remove_date(self, _: Element) -> None:
        self._set_date(None)

    def _set_date(self, day: int | None) -> None:
        app = self._screen.app
        goals.set_date(app.store, app.words, self._course, day, app.profile.now)
        self._screen.on_storage()

    def _show_cost(self) -> None:
        day, cost = self._chosen_day(), NO_DATE
        if day is not None:
            countdown = Countdown.to(day, since=self._progress.now.day)
            cost = wording.cost_of(countdown, self._course, self._progress)
        self._dialog.fill(cost=cost)
        self._dialog.control("set-date").enable(day is not None)

    def _chosen_day(self) -> int | None:
        with suppress(ValueError):
            day = day_number(date.fromisoformat(self._dialog.find("input").value))
            return day if 0 < day - self._progress.now.day <= MOST_DAYS_AHEAD else None
        return None


def unit_label(unit: Unit, units: Sequence[Unit]) -> str:
    return f"Unit {units.index(unit) + 1} · {unit.level} · {unit.title}"
