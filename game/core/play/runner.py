"""The one move loop: time and a move go to the rules, and what comes of them is saved.

A runner starts paused and saves nothing until it is resumed, so two tabs never chase each other.
"""

from collections.abc import Callable
from typing import Generic

from game.core.dailies.log import DailyLog
from game.core.play.profile import Profile
from game.core.play.rules import Event, Move, Rules
from game.core.play.saved_games import State


class Runner(Generic[State, Move, Event]):
    """One saved game in play. A screen sets `on_step` and `on_stale`, and calls `play`."""

    def __init__(
        self, profile: Profile, rules: Rules[State, Move, Event], name: str, state: State
    ) -> None:
        self.rules, self.name, self.state = rules, name, state
        self.on_step: Callable[[list[Event]], object] = lambda _: None
        self.on_stale: Callable[[], object] = lambda: None
        self._profile, self._store, self._clock = profile, profile.store, profile.clock
        self._log = DailyLog(profile.store, rules.daily)
        self._since: int | None = None  # the ticks at the last step, unless it is paused
        self._alarm = 0
        self._in_store: State | None = state  # as far as this tab knows

    @classmethod
    def open(
        cls, profile: Profile, rules: Rules[State, Move, Event], name: str
    ) -> "Runner[State, Move, Event] | None":
        """Gives the game that is saved under a name, finished or not."""
        state = rules.saved.load(profile.store, name)
        return None if state is None else cls(profile, rules, name, state)

    @classmethod
    def begin(
        cls, profile: Profile, rules: Rules[State, Move, Event], name: str, state: State
    ) -> "Runner[State, Move, Event] | None":
        """Saves a new game, unless it would replace an unfinished one or repeat a daily."""
        runner, saved = cls(profile, rules, name, state), rules.saved.load(profile.store, name)
        if saved and not saved.is_finished:
            return None
        if state.day is not None and runner._log.is_finished(state.day):
            return None
        runner._log_attempt()
        runner._save()
        return runner

    @classmethod
    def preview(
        cls, profile: Profile, rules: Rules[State, Move, Event], name: str, state: State
    ) -> "Runner[State, Move, Event]":
        """Gives a game with no Start. Its first move begins it, and replaces what is saved."""
        runner = cls(profile, rules, name, state)
        runner._in_store = rules.saved.load(profile.store, name)
        return runner

    @property
    def is_paused(self) -> bool:
        return self._since is None

    @property
    def is_stale(self) -> bool:
        """A runner is stale once another tab has moved its game on."""
        saved = self.rules.saved.load(self._store, self.name)
        return saved is not self._in_store and saved != self._in_store

    @property
    def can_quit(self) -> bool:
        """Giving up the daily that is open now would grant a second attempt."""
        day, clock = self.state.day, self._clock
        return day is None or day < self._log.current_day(clock.today(), clock.now())

    def resume(self) -> None:
        if self.is_paused:
            self._since = self._clock.ticks()
            self._set_alarm()

    def pause(self) -> None:
        """Counts and saves the time so far. Nothing is drawn, as the screen may be leaving."""
        if not self.is_paused and not self.is_stale:
            self._step(None)
        self._stop()

    def play(self, move: Move | None = None) -> None:
        """Lets the time since the last step pass, and then makes the move."""
        if self.is_paused:
            return
        if self.is_stale:
            self._stop()
            self.on_stale()
            return
        events = self._step(move)
        self._set_alarm()
        self.on_step(events)

    def amend(self, state: State) -> None:
        """Saves a change that is no move, such as a friend's score to beat."""
        self.state = state
        self._save()

    def quit(self) -> None:
        """Discards the game, unless it is no longer the one that the player chose to discard."""
        self._stop()
        if self.can_quit and not self.is_stale:
            self.rules.saved.discard(self._store, self.name)
            if self.state.day is not None and not self._log.is_finished(self.state.day):
                self._log.forfeit(self.state.day)

    def _step(self, move: Move | None) -> list[Event]:
        # Timers run late in a busy or hidden tab, so the time is read and not assumed.
        before, since, self._since = self.state, self._since or 0, self._clock.ticks()
        self.state, events = self.rules.step(before, max(0, self._since - since), move)
        if self.state is before:
            return events
        if before is not self._in_store:
            self._log_attempt()
        for lesson in self.rules.lessons(self.state, events):
            self._profile.apply(lesson, self.rules.saved.game)
        if self.state.is_finished and not before.is_finished:
            if self.state.day is not None:
                self._log.finish(self.state.day, self.state.score)
            events = events + self.rules.finish(self._store, self.state, self._clock.today())
        self._save()  # last, since this is what another tab reacts to
        return events

    def _log_attempt(self) -> None:
        if self.state.day is not None:
            self._log.begin(self.state.day, self._clock.today(), self._clock.now())

    def _save(self) -> None:
        self._in_store = self.state
        self.rules.remember(self._store, self.state)
        self.rules.saved.save(self._store, self.name, self.state)

    def _set_alarm(self) -> None:
        self._clock.cancel(self._alarm)
        if (ms := self.rules.alarm(self.state)) is not None:
            self._alarm = self._clock.after(ms, self.play)

    def _stop(self) -> None:
        self._since = None
        self._clock.cancel(self._alarm)
