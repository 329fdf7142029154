"""The shelf of covers, today's dailies, and the way back to each unfinished game."""

import asyncio

from game.browser import clock, remembered
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.learning.due_index import SLICE
from game.shell import unfinished
from game.ui import daily
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

DAYS_FORESEEN = 7
DUE_COUNTS_FORESEEN = 60


class Home(Screen):
    template = "home"

    def enter(self) -> None:
        today = clock.today()
        self.root.fill(today=daily.day_title(today))
        for link, log in self._dailies():
            attempt, last_night = daily.open_now(log)
            status = daily.status(attempt)
            link.set_attribute("data-status", status.lower())
            link.fill(status=status, streak=last_night or _streak_text(log, today))
        unfinished.show(self.app, self.root.part("unfinished"))
        if not self._count():
            self.spawn(self._count_in_slices())

    def foresee(self) -> None:
        today = clock.today()
        days = [(clock.end_of_day(ahead), today + ahead + 1) for ahead in range(DAYS_FORESEEN)]
        titles = [(midnight, daily.day_title(day)) for midnight, day in days]
        titles.append((clock.end_of_day(DAYS_FORESEEN), ""))
        remembered.foresee(self.root.part("today"), ((*title, {}) for title in titles))
        tonight, unplayed = clock.end_of_day(0), daily.status(None)
        for link, log in self._dailies():
            remembered.foresee(link, [(tonight, None, {"status": unplayed.lower()})])
            remembered.foresee(link.part("status"), [(tonight, unplayed, {})])
            streaks = [(midnight, _streak_text(log, day)) for midnight, day in days[:2]]
            remembered.foresee(link.part("streak"), ((*streak, {}) for streak in streaks))
        # Play changes more of a large lexicon than one slice holds. One never counted must wait.
        if self._count(max(SLICE, self.app.due.size // 2)):
            self._foresee_due()

    def on_shown(self) -> None:
        self.enter()

    def on_new_day(self) -> None:
        self.enter()

    def on_storage(self) -> None:
        self.enter()

    def _dailies(self) -> list[tuple[Element, DailyLog]]:
        return [
            (self.root.find(f'[data-daily="{game.name}"]'), DailyLog(self.app.store, game.name))
            for game in self.app.games
            if game.has_daily
        ]

    def _count(self, most_words: int = SLICE) -> bool:
        index, now = self.app.due, clock.now()
        if is_counted := index.catch_up(now, most_words):
            due = index.count(now)
            Stat(self.root, "lexicon").show(index.size, counted(index.size, "word"))
            Stat(self.root, "due").show(due, _due_text(due))
        return is_counted

    async def _count_in_slices(self) -> None:
        """So that home is ready at once, and stays lively."""
        while not self._count():
            await asyncio.sleep(0)

    def _foresee_due(self) -> None:
        index, now = self.app.due, clock.now()
        moments = sorted(set(index.upcoming(now)), reverse=True)
        sample = reversed(moments[:: 1 + len(moments) // DUE_COUNTS_FORESEEN])
        counts = ((moment, index.count(moment)) for moment in sample)
        changes = ((moment, _due_text(due), {"value": due}) for moment, due in counts)
        remembered.foresee(self.root.find('[data-stat="due"]'), changes)


def _streak_text(log: DailyLog, day: int) -> str:
    streak = log.streaks(day).current
    return f"{streak}-day streak" if streak else ""


def _due_text(due: int) -> str:
    return f"{due:,} due" if due else "Nothing due"
