"""The shelf of covers, the one thing to do next, today's dailies, and each unfinished game."""

import asyncio

from game.browser import clock, remembered
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.learning.courses import due_and_new, outlook
from game.core.learning.due_index import SLICE
from game.shell import unfinished
from game.ui.dailies import daily
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

DAYS_FORESEEN = 7
DUE_COUNTS_FORESEEN = 60
LEXICON_COURSE = "Your lexicon"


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
        self._course = outlook(self.app.store, self.app.words, self.app.lexicon, today)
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
            self._show_next(due)
        return is_counted

    def _show_next(self, due: int) -> None:
        """One thing stands out: what waits in Study, or else a daily that is still to be played."""
        course, card = self._course, self.root.part("study")
        if course or due:
            card.fill(course=course.title if course else LEXICON_COURSE)
            card.fill(verb="Carry on" if course and course.is_under_way else "Study")
            card.fill(waiting=self._waiting(due, clock.now()))
        chosen: Element | None = card
        if not (due or (course and (course.new or course.is_under_way))):
            unplayed = self.root.query('[data-daily]:not([data-status="done"])')
            chosen = unplayed if course or self.app.due.size else None
        for link in (card, *self.root.find_all("[data-daily]")):
            link.set_class("next-up", link == chosen)

    def _waiting(self, due: int, moment: int) -> str:
        new = 0
        if course := self._course:
            new = course.new if moment < clock.end_of_day(0) else course.new_tomorrow
        is_under_way = course is not None and course.is_under_way
        return due_and_new(due, new) or ("A sitting is open" if is_under_way else "Done for today")

    async def _count_in_slices(self) -> None:
        """So that home is ready at once, and stays lively."""
        while not self._count():
            await asyncio.sleep(0)

    def _foresee_due(self) -> None:
        index, now = self.app.due, clock.now()
        moments = sorted(set(index.upcoming(now)), reverse=True)
        sample = reversed(moments[:: 1 + len(moments) // DUE_COUNTS_FORESEEN])
        counts = [(moment, index.count(moment)) for moment in sample]
        changes = ((moment, _due_text(due), {"value": due}) for moment, due in counts)
        remembered.foresee(self.root.find('[data-stat="due"]'), changes)
        if self._course:
            counts.append((midnight := clock.end_of_day(0), index.count(midnight)))
        elif counts:  # The card turns to the lexicon when its first word comes due.
            remembered.foresee(self.root.part("course"), [(counts[0][0], LEXICON_COURSE, {})])
        waiting = ((moment, self._waiting(due, moment)) for moment, due in sorted(counts))
        remembered.foresee(self.root.part("waiting"), ((*each, {}) for each in waiting))


def _streak_text(log: DailyLog, day: int) -> str:
    streak = log.streaks(day).current
    return f"{streak}-day streak" if streak else ""


def _due_text(due: int) -> str:
    return f"{due:,} due" if due else "Nothing due"
