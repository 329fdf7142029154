"""Home shows the covers, the one thing to do next, today's dailies, and each unfinished game."""

import asyncio

from game.browser import clock
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.learning.courses import due_and_new, outlook
from game.core.play.manifest import dailies_of
from game.shell import unfinished
from game.ui.dailies import daily
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted


class Home(Screen):
    template = "home"

    def enter(self) -> None:
        today = clock.today()
        self.root.fill(today=daily.day_title(today))
        for puzzle in dailies_of(self.app.games):
            self._show_daily(puzzle.name, today)
        unfinished.show(self.app, self.root.part("unfinished"))
        self._course = outlook(self.app.store, self.app.words, today)
        if not self._show_counts():
            self.spawn(self._count_in_slices())

    on_shown = on_new_day = on_storage = enter

    def _show_daily(self, name: str, today: int) -> None:
        link, log = self.root.find(f'[data-daily="{name}"]'), DailyLog(self.app.store, name)
        attempt, last_night = daily.open_now(log)
        status = daily.status(attempt)
        link.set_attribute("data-status", status.lower())
        link.fill(status=status, streak=last_night or _streak_text(log, today))

    def _show_counts(self) -> bool:
        """Counts one more slice of the lexicon. If that was all, shows the counts and says so."""
        index, now = self.app.due, clock.now()
        if is_counted := index.catch_up(now):
            due = index.count(now)
            Stat(self.root, "lexicon").show(index.size, counted(index.size, "word"))
            Stat(self.root, "due").show(due, f"{due:,} due" if due else "Nothing due")
            self._describe_study(due)
            self._mark_next(due)
        return is_counted

    def _describe_study(self, due: int) -> None:
        course, card = self._course, self.root.part("study")
        if course or due:
            is_under_way = course is not None and course.is_under_way
            otherwise = "A sitting is open" if is_under_way else "Done for today"
            card.fill(
                course=course.title if course else "Your lexicon",
                verb="Carry on" if is_under_way else "Study",
                waiting=due_and_new(due, course.new if course else 0) or otherwise,
            )

    def _mark_next(self, due: int) -> None:
        """One thing stands out: what waits in Study, or else a daily that is still to be played."""
        course, card = self._course, self.root.part("study")
        chosen: Element | None = card
        if not (due or (course and (course.new or course.is_under_way))):
            unplayed = self.root.query('[data-daily]:not([data-status="done"])')
            chosen = unplayed if course or self.app.due.size else None
        for link in (card, *self.root.find_all("[data-daily]")):
            link.set_class("next-up", link == chosen)

    async def _count_in_slices(self) -> None:
        """Home is ready at once, and answers input between slices."""
        while not self._show_counts():
            await asyncio.sleep(0)


def _streak_text(log: DailyLog, day: int) -> str:
    streak = log.streaks(day).current
    return f"{streak}-day streak" if streak else ""
