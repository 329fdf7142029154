"""The ways into a round. Each has a seat, and gives way to a round already sitting there."""

from collections.abc import Mapping
from typing import ClassVar, Generic

from game.browser import clock
from game.browser.dom import Element
from game.browser.events import Key
from game.core.dailies.log import DailyLog, seat_name
from game.core.learning.lexicon import Source
from game.core.play.saved_games import Seat
from game.core.rng import stable_hash
from game.core.saves.store import SaveKey
from game.ui import daily
from game.ui.app import App
from game.ui.rounds import State
from game.ui.router import Route
from game.ui.screen import Screen
from game.ui.widgets import counted


def link_seat(route: Route) -> str:
    """Each list and each challenge is resumed apart from the others."""
    return f"link {stable_hash(ascii(route.query)):x}"


def list_size(size: int, most_in_a_round: int) -> str:
    limit = f", {most_in_a_round} to a round" * (size > most_in_a_round)
    return f"{counted(size, 'word')}{limit}."


class RoundStart(Screen, Generic[State]):
    game: ClassVar[Source]
    rounds: SaveKey[Mapping[str, State]]

    def __init__(self, app: App, seat: str) -> None:
        super().__init__(app)
        self.seat = Seat(app.store, self.rounds, seat)

    def new_round(self) -> State:
        raise NotImplementedError

    def play_screen(self, state: State, *, paused: bool) -> Screen:
        raise NotImplementedError

    def results_screen(self, state: State) -> Screen:
        raise NotImplementedError

    def or_resumed(self) -> Screen:
        """The screen that this one's route opens on."""
        saved = self.seat.load()
        return self.play_screen(saved, paused=True) if saved and not saved.is_over else self

    def do_start(self, _: Element) -> None:
        self.begin(self.new_round())

    def begin(self, state: State) -> None:
        self.seat.save(state)
        self.app.mark_taught(self.game)
        self.app.router.show(self.play_screen(state, paused=False))

    def on_key(self, key: Key) -> bool:
        if key.name == "Enter" and not key.repeat:
            self.do_start(self.root)
        return key.name == "Enter"


class DailyRoundStart(RoundStart[State]):
    """One attempt a day, for today or a day from the archive."""

    def __init__(self, app: App, route: Route) -> None:
        self._log = DailyLog(app.store, self.game)
        self.day = daily.requested_day(route, self._log)
        super().__init__(app, seat_name(self.day))

    def or_resumed(self) -> Screen:
        if not self._log.is_finished(self.day):
            return super().or_resumed()
        saved = self.seat.load()
        return self.results_screen(saved) if saved and saved.is_over else self

    def enter(self) -> None:
        self.root.fill(day=daily.day_title(self.day))
        daily.show_panel(self, self.game, self.day)
        if (attempt := self._log.get(self.day)) and attempt.finished:
            self.root.fill(about=f"You scored {attempt.score}{', played late' * attempt.late}.")
            self.root.control("start").remove()
        elif self.day != clock.today():
            self.root.fill(about="From the archive: it will be marked as played late.")

    def do_start(self, control: Element) -> None:
        if self._log.is_finished(self.day) or self.seat.load():  # another tab got there first
            self.app.router.refresh()
        else:
            self._log.begin(self.day, clock.today(), clock.now())
            super().do_start(control)

    def on_new_day(self) -> None:
        self.app.router.refresh()
