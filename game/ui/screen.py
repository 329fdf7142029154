"""A screen owns one template, and everything it starts stops when it leaves."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from game.browser import bridge, clock
from game.browser.dom import Element
from game.browser.events import Key, Pointer
from game.core.play.saved_games import Seat

if TYPE_CHECKING:
    from game.ui.app import App

State = TypeVar("State")


class Screen:
    """A press of `data-action="end-turn"` calls `do_end_turn(control)`, here or on a helper."""

    template: ClassVar[str]
    title: ClassVar[str] = ""
    root: Element  # set before `enter`

    def __init__(self, app: "App") -> None:
        self.app = app
        self.helpers: list[object] = []
        self._timers: set[int] = set()
        self._tasks: set[asyncio.Future[None]] = set()

    def enter(self) -> None:
        """Fill in `root`."""

    def leave(self) -> None:
        for timer in self._timers:
            clock.cancel(timer)
        for task in self._tasks:
            task.cancel()

    def after(self, ms: int, callback: Callable[[], object]) -> int:
        def ring() -> None:
            self._timers.discard(timer)
            callback()

        timer = clock.after(ms, ring)
        self._timers.add(timer)
        return timer

    def cancel(self, timer: int) -> None:
        self._timers.discard(timer)
        clock.cancel(timer)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
        task = bridge.spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def on_key(self, key: Key) -> bool:
        """Says whether the key was used."""
        return False

    def on_tile(self, tile: Element) -> None:
        """A `data-tile` button was pressed."""

    def on_pointer(self, pointer: Pointer) -> None:
        pass

    def on_input(self, field: Element) -> None:
        """A form field changed."""

    def on_hidden(self) -> None:
        """The tab was hidden, or is closing."""

    def on_shown(self) -> None:
        pass

    def on_storage(self) -> None:
        """Another tab saved something."""

    def on_new_day(self) -> None:
        pass


class PlayScreen(Screen, Generic[State]):
    """A game in progress. It is saved after every move, and never interrupted by an update."""

    def __init__(self, app: "App", seat: Seat[State], state: State) -> None:
        super().__init__(app)
        self.seat = seat
        self.state = state

    def save(self, state: State) -> None:
        self.state = state
        self.seat.save(state)

    def is_stale(self) -> bool:
        """Whether another tab has moved this game on. Ask before each move."""
        return not self.seat.holds(self.state)

    def on_storage(self) -> None:
        if self.is_stale():
            self.app.router.refresh()
