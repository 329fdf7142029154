"""The daily page in play."""

from game.browser import clock
from game.browser.dom import Element
from game.core.dailies.dates import WEEKDAYS
from game.core.dailies.days import date_of
from game.core.dailies.log import DailyLog
from game.ui.dailies import daily
from game.ui.parts import dialog, effects
from game.ui.screen import plays
from game.vocabula.manifest import DAILY_PAGE
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.daily import ink_left
from game.vocabula.rules.journey.moves import Event, Press
from game.vocabula.screens.journey.crossword import Crossword
from game.vocabula.screens.journey.daily_result import DailyResult

GIVING_UP = (
    "You will see the answers. What you have found is your score, and there is no other try."
)


class DailyPage(Crossword):
    title = "Daily crossword"
    kind = "day"

    do_confirm = plays(Press.GIVE_UP)

    @property
    def _day(self) -> int:
        assert self.state.day is not None
        return self.state.day

    @property
    def ink(self) -> int:
        return ink_left(self.state)

    def enter(self) -> None:
        super().enter()
        day = self._day
        self.root.fill(title=WEEKDAYS[date_of(day).weekday()], about=f"Crossword No. {day}")
        if day != clock.today():
            self.board.remark(daily.standing(DailyLog(self.app.store, DAILY_PAGE.name), day))
        elif self.state.is_untouched:
            self.board.remark(wording.DAILY_TIP)

    def present(self, events: list[Event]) -> None:
        super().present(events)
        if self.state.is_finished:
            result = DailyResult(self.app, self.book, self._day, self.state)
            self.app.router.show(result)
            if not self.state.missed:
                effects.confetti(result)

    def on_new_day(self) -> None:
        """A page that was only looked at gives way to the new day's."""
        if DailyLog(self.app.store, DAILY_PAGE.name).get(self._day):
            super().on_new_day()
        else:
            self.app.router.refresh()

    def do_help(self, _: Element) -> None:
        dialog.show(self, "daily-page-help")

    def do_skip(self, _: Element) -> None:
        dialog.ask(self, "Give up this page?", GIVING_UP, confirm="Give up")
