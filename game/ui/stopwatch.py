"""Measures play by reading the clock, since timers run late in a busy or hidden tab."""

from game.browser import clock


class Stopwatch:
    def __init__(self) -> None:
        self._since: int | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def start(self) -> None:
        self._since = clock.ticks()

    def stop(self) -> None:
        self._since = None

    def lap(self) -> int:
        """Milliseconds since the start or the last lap; 0 while stopped."""
        if self._since is None:
            return 0
        before, self._since = self._since, clock.ticks()
        return max(0, self._since - before)
