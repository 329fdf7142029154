"""Turns input and time into moves, and saves each one. A game supplies its rules and its drawing.

A saved round opens paused and saves nothing until resumed, so two tabs never chase each other.
"""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from game.browser import window
from game.browser.dom import Element
from game.browser.events import Key
from game.core.dailies.log import DailyLog
from game.core.learning.lexicon import Source
from game.core.play.saved_games import Seat
from game.core.tiles.row import Clear, TileMove
from game.ui import tile_row
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.rounds import State
from game.ui.screen import PlayScreen, Screen
from game.ui.stopwatch import Stopwatch

Press = TypeVar("Press")  # a game's own moves, beside those of the tiles
Event = TypeVar("Event")


def show_pause(root: Element, paused: bool) -> None:
    """The letters are put away meanwhile, or a pause would be free thinking time."""
    root.set_class("paused", paused)
    root.part("pause").show(paused)
    for playing in (root.part("table"), root.part("controls")):
        playing.show(not paused)
    root.control("pause").enable(not paused)


class RoundPlay(PlayScreen[State], Generic[State, Press, Event]):
    game: ClassVar[Source]
    keys: Mapping[str, Press]

    def __init__(self, app: App, seat: Seat[State], state: State, *, paused: bool) -> None:
        super().__init__(app, seat, state)
        self._opens_paused = paused
        self._stopwatch = Stopwatch()
        self._alarm = 0

    def step(self, ms: int, move: Press | TileMove | None) -> tuple[State, list[Event]]:
        """The rules: some time passes, and then perhaps a move is made."""
        raise NotImplementedError

    def ms_to_next_change(self) -> int | None:
        raise NotImplementedError

    def keep_rewards(self, events: list[Event]) -> None:
        raise NotImplementedError

    def present(self, events: list[Event]) -> None:
        raise NotImplementedError

    def present_paused(self) -> None:
        raise NotImplementedError

    def present_resumed(self) -> None:
        raise NotImplementedError

    def results_screen(self) -> Screen:
        raise NotImplementedError

    @property
    def is_paused(self) -> bool:
        return not self._stopwatch.is_running

    def enter(self) -> None:
        self.root.control("quit").show(self.state.day is None)
        if self._opens_paused or window.is_hidden():
            self.present_paused()
        else:
            self.do_resume(self.root)

    def leave(self) -> None:
        self._stop_clock()
        super().leave()

    def on_hidden(self) -> None:
        self.do_pause(self.root)

    def on_tile(self, tile: Element) -> None:
        self.move(tile_row.tap_on(tile))

    def on_key(self, key: Key) -> bool:
        if self.is_paused:
            if key.name in ("Enter", " ") and not key.repeat:
                self.do_resume(self.root)
            return key.name in ("Enter", " ")
        if key.name in self.keys:
            if not key.repeat:
                self.move(self.keys[key.name])
            return True
        if (move := tile_row.move_for(key)) is not None:
            self.move(move)
        return move is not None

    def do_clear(self, _: Element) -> None:
        self.move(Clear())

    def do_pause(self, _: Element) -> None:
        if self.is_paused:
            return
        self._stop_clock()
        if self.state.is_over:
            self.app.router.show(self.results_screen())
        else:
            self.present_paused()
            self.root.control("resume").focus()
            announce("Paused.")

    def do_resume(self, _: Element) -> None:
        self._stopwatch.start()
        self.present_resumed()
        self.root.focus()
        self._set_alarm()

    def do_quit(self, _: Element) -> None:
        self.seat.vacate()
        self.app.router.refresh()

    def move(self, move: Press | TileMove | None = None) -> None:
        """Lets the time since the last move pass, and then makes this one."""
        if self.is_paused:
            return
        if self.is_stale():
            self.app.router.refresh()
            return
        self.present(self._advance(move))
        if self.state.is_over:
            self.app.router.show(self.results_screen())
        else:
            self._set_alarm()

    def _advance(self, move: Press | TileMove | None = None) -> list[Event]:
        state, events = self.step(self._stopwatch.lap(), move)
        if state.is_over and state.day is not None:  # first, as another tab reacts to the save
            DailyLog(self.app.store, self.game).finish(state.day, state.score)
        self.save(state)
        self.keep_rewards(events)
        return events

    def _set_alarm(self) -> None:
        self.cancel(self._alarm)
        if (ms := self.ms_to_next_change()) is not None:
            self._alarm = self.after(ms, self.move)

    def _stop_clock(self) -> None:
        if not self.is_paused and not self.is_stale():
            self._advance()
        self._stopwatch.stop()
        self.cancel(self._alarm)
