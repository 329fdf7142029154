"""The shelf of three covers."""

from game.browser import clock
from game.core.dailies import DailyLog
from game.ui import daily
from game.ui.game import Game
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted


class Home(Screen):
    template = "home"

    def enter(self) -> None:
        self.root.fill(today=daily.day_title(clock.today()))
        for game in self.app.games:
            self._show_daily(game)
        size = len(self.app.lexicon)
        Stat(self.root, "lexicon").show(size, counted(size, "word"))

    def on_new_day(self) -> None:
        self.enter()

    def on_storage(self) -> None:
        self.enter()

    def _show_daily(self, game: Game) -> None:
        log, today = DailyLog(self.app.store, game.name), clock.today()
        attempt, streak = log.get(today), log.streaks(today).current
        status = daily.status(attempt)
        link = self.root.find(f'[data-daily="{game.name}"]')
        link.set_attribute("data-status", status.lower())
        link.fill(status=status, streak=f"{streak}-day streak" if streak else "")
