"""Which daily puzzles a player has begun and finished. Every game keeps the same kind of log."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from game.core.dailies.days import Day, Moment, Streaks, date_of, streaks
from game.core.saves.codec import Count
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, union
from game.core.saves.merging import Joined
from game.core.saves.store import Store

# How long an attempt begun before midnight still opens ahead of the new day's puzzle.
CARRY_OVER_SECONDS = 3 * 3600


class Attempt(NamedTuple):
    day: Day
    began: Moment
    late: bool  # played from the archive, so no part of a streak
    score: Count | None = None  # None until it is played to the end

    @property
    def finished(self) -> bool:
        return self.score is not None


Log = Mapping[str, Attempt]


def _better(*attempts: Attempt) -> Attempt:
    """A finished attempt counts before an unfinished one, and then one that was on time."""
    return max(attempts, key=lambda it: (it.finished, not it.late, it.score or 0, -it.began))


@cache
def log_key(game: str) -> SaveKey[Log]:
    return SaveKey(f"{game}:days", "daily history", Log, {}, Entries(Joined(_better)))


@cache
def given_up_key(game: str) -> SaveKey[tuple[int, ...]]:
    return SaveKey(f"{game}:given-up", "dailies given up", tuple[Day, ...], (), union)


class DailyLog:
    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._key, self._given_up = log_key(game), given_up_key(game)

    def get(self, day: int) -> Attempt | None:
        return self._store.read_entry(self._key, str(date_of(day)))

    def is_finished(self, day: int) -> bool:
        attempt = self.get(day)
        return attempt is not None and attempt.finished

    def begin(self, day: int, today: int, now: int) -> None:
        if self.get(day) is None:
            self._put(Attempt(day, now, late=day != today))

    def finish(self, day: int, score: int) -> None:
        """The first result stands."""
        attempt = self.get(day) or Attempt(day, 0, late=False)
        if not attempt.finished:
            self._put(attempt._replace(score=score))

    def forfeit(self, day: int) -> None:
        """The attempt was given up, so another at that day has no rank and joins no streak."""
        if attempt := self.get(day):
            self._put(attempt._replace(late=True))
            self._store.update(self._given_up, lambda days: union(days, (day,)))

    def is_second_try(self, day: int) -> bool:
        """A result that was made on time on another device is still a first try."""
        attempt = self.get(day) if day in self._store.read(self._given_up) else None
        return attempt is not None and attempt.late

    def scores(self) -> dict[int, int]:
        """Gives the score of every finished attempt, by its day."""
        attempts = self._store.read(self._key).values()
        return {each.day: each.score for each in attempts if each.score is not None}

    def streaks(self, today: int) -> Streaks:
        return streaks(set(self._days_on_time()), today)

    def _days_on_time(self) -> Iterator[int]:
        for row in self._store.skim(self._key).values():
            match row:
                case [int(day), _, False, int(), *_]:  # an `Attempt` with a score, and not late
                    yield day

    def current_day(self, today: int, now: int) -> int:
        """The open day is today, unless last night's attempt is still under way."""
        last = self.get(today - 1)
        if last is None or last.finished or last.late or self.get(today):
            return today
        return last.day if now - last.began < CARRY_OVER_SECONDS else today

    def _put(self, attempt: Attempt) -> None:
        self._store.update(self._key, lambda log: {**log, str(date_of(attempt.day)): attempt})
