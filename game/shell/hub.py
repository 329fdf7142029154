"""One day's puzzles, with streaks, the countdown and the calendar."""

from game.browser import clock
from game.core.dailies.log import Attempt, DailyLog
from game.ui import daily
from game.ui.app import App
from game.ui.calendar import Calendar, Mark
from game.ui.router import Route
from game.ui.screen import Screen
from game.ui.widgets import show_stats

LATE = "Late plays don’t count toward streaks."
BEGUN_IN_TIME = "A puzzle that you began on the day still counts for its streak. Any other is late."


class Hub(Screen):
    template = "daily"
    title = "Daily puzzles"

    def __init__(self, app: App, day: int) -> None:
        super().__init__(app)
        self._day = day
        self._logs = [
            (game, DailyLog(app.store, game.name)) for game in app.games if game.has_daily
        ]

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, daily.requested_day(route))

    def enter(self) -> None:
        is_today = self._day == clock.today()
        self.root.fill(heading="Today" if is_today else "Archive", day=daily.day_title(self._day))
        self.root.part("late").show(not is_today)
        daily.count_down(self, self.root)
        place = self.root.part("calendar")
        self._calendar = Calendar(self, place, "#/daily", self._day, self._mark)
        self._draw_games()

    def on_new_day(self) -> None:
        self.app.router.refresh()

    def on_storage(self) -> None:
        self._calendar.draw()
        self._draw_games()

    def _draw_games(self) -> None:
        today = clock.today()
        is_archive, still_counts = self._day != today, False
        for game, log in self._logs:
            attempt, last_night = (log.get(self._day), "") if is_archive else daily.open_now(log)
            streaks = log.streaks(today)
            still_counts |= bool(attempt and not attempt.finished and not attempt.late)
            card = self.root.find(f'[data-daily="{game.name}"]')
            card.set_attribute("href", daily.address(game.name, self._day))
            card.set_attribute("data-status", daily.status(attempt).lower())
            card.fill(status=daily.status(attempt), result=last_night or _result(attempt))
            show_stats(card, day_streak=streaks.current, best_day_streak=streaks.best)
        self.root.fill(standing=BEGUN_IN_TIME if still_counts else LATE)

    def _mark(self, day: int) -> Mark:
        marks = [(game, daily.mark_for(log, day)) for game, log in self._logs]
        played = [(game, mark) for game, mark in marks if mark.kind in ("done", "late")]
        kinds = [f"{mark.kind}-{game.name}" for game, mark in played]
        label = ", ".join(f"{game.title} {mark.label}" for game, mark in played)
        return Mark(" ".join(kinds + ["chosen"] * (day == self._day)), label or "not played")


def _result(attempt: Attempt | None) -> str:
    if attempt is None or not attempt.finished:
        return ""
    return f"{attempt.score:,} points{', played late' * attempt.late}"
