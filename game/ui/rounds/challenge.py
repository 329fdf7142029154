"""The way into a friend's challenge. One that was made from today's daily is that daily."""

from dataclasses import replace
from typing import Any, cast

from game.browser import clock
from game.core.dailies.log import DailyLog
from game.core.play.saved_games import daily_name
from game.core.saves.routes import Route
from game.ui.dailies import daily
from game.ui.rounds import State
from game.ui.rounds.start import LinkStart

ONE_ATTEMPT = "This is today’s daily, No. {}. It is your one attempt, and counts for your streak."
BEGUN = "This is daily No. {}, which you have begun."
PLAYED = "This is daily No. {}, in which you scored {:,}."
TOMORROW = "Where you are, this is tomorrow’s daily. Open the link then, and it counts as yours."


class ChallengeRoundStart(LinkStart[State]):
    """A game gives `is_daily_of`, and its template has an `occasion` part."""

    def is_daily_of(self, day: int) -> bool:
        """Whether the link holds that day's puzzle."""
        raise NotImplementedError

    @property
    def day(self) -> int | None:
        """Today, or yesterday for a player who began it in time. Any other day is a challenge."""
        today = clock.today()
        last = self._log.get(today - 1)
        days = [today, today - 1] if last and not last.late else [today]
        return next(filter(self.is_daily_of, days), None)

    @property
    def is_begun(self) -> bool:
        return self.day is not None and self._log.get(self.day) is not None

    def enter(self) -> None:
        super().enter()
        occasion, start = "", self.root.control("start")
        if (day := self.day) is None:
            occasion = TOMORROW * self.is_daily_of(clock.today() + 1)
        elif (attempt := self._log.get(day)) is None:
            occasion = ONE_ATTEMPT.format(day)
        else:
            occasion = (PLAYED if attempt.finished else BEGUN).format(day, attempt.score)
            start.set_text("See who won" if attempt.finished else "Resume")
        self.root.fill(occasion=occasion)
        self.root.part("occasion").show(bool(occasion))

    def on_new_day(self) -> None:
        self.app.router.refresh()

    def begin(self, state: State) -> None:
        if (day := self.day) is None:
            super().begin(state)
            return
        saved, store = self.rules.saved, self.app.store
        self.name, self.route = daily_name(day), Route.parse(daily.address(saved.game, day))
        if begun := saved.load(store, self.name):
            saved.save(store, self.name, replace(cast(Any, begun), to_beat=state.to_beat))
            self.app.router.rename(self.route)
            self.app.router.refresh()
        else:
            super().begin(replace(cast(Any, state), day=day))

    @property
    def _log(self) -> DailyLog:
        return DailyLog(self.app.store, self.rules.saved.game)
