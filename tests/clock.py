"""A clock for the runner that moves only when it is told to."""

from itertools import count

from game.core.play.profile import Profile
from tests.storage import open_store

DAY = 24 * 60 * 60
DAY_ONE = 1_796_083_200  # 2026-12-01, at midnight UTC


class FakeClock:
    def __init__(self, day=25):
        self._start, self._ticks = DAY_ONE + (day - 1) * DAY + DAY // 2, 0
        self.offset = 0
        self._timers, self._numbers = {}, count(1)

    def now(self):
        return self._start + self._ticks // 1000

    def today(self):
        return (self.now() + self.offset - DAY_ONE) // DAY + 1

    def utc_offset(self):
        return self.offset

    def ticks(self):
        return self._ticks

    def after(self, ms, callback):
        self._timers[number := next(self._numbers)] = (self._ticks + ms, callback)
        return number

    def cancel(self, number):
        self._timers.pop(number, None)

    def run_for(self, ms):
        end = self._ticks + ms
        while due := [(at, number) for number, (at, _) in self._timers.items() if at <= end]:
            self._ticks, number = min(due)
            self._timers.pop(number)[1]()
        self._ticks = end


def open_tab(words, memory=None, clock=None):
    """A profile as a newly opened tab has it."""
    return Profile(open_store(memory), words, clock or FakeClock())
