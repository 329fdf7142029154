"""A course with a date counts down to it: new words first, then a run-up, then the last days."""

from math import ceil, log
from typing import NamedTuple

from game.core.learning.lexicon import Record
from game.core.learning.local_time import DAY, LocalTime
from game.core.learning.repetition import KNOWN_DAYS
from game.core.rng import Rng

RUN_UP_DAYS, LAST_DAYS = 14, 3
FEWEST_A_DAY, MOST_A_DAY = 5, 60  # new words
SECONDS_A_QUESTION = 8
TO_TEACH = 3  # questions, for a new word
# A word's reviews grow with the logarithm of the days left. These fit `tools.study.candidate`.
REVIEWS_OF_NEW, REVIEWS_OF_TAUGHT = 1.0, 0.7


class Countdown(NamedTuple):
    """Each field is a day's number."""

    run_up: int  # From this day on, every word is seen once more.
    last_days: int  # From this day on, the weakest are seen yet again.
    date: int

    @classmethod
    def to(cls, date: int, since: int) -> "Countdown":
        """The run-up is a fortnight, or a quarter of the time if that is less."""
        days = min(RUN_UP_DAYS, max(1, (date - since) // 4))
        return cls(date - days, date - min(LAST_DAYS, days), date)

    def pace(self, left: int, today: int) -> int:
        """Gives the new words for today, so that all that are `left` are met before the run-up."""
        if today >= self.date:
            return 0
        return min(MOST_A_DAY, max(FEWEST_A_DAY, ceil(left / max(1, self.run_up - today))))

    def reach(self, left: int, today: int) -> int:
        """Gives how many of the words that are left can be met before the date."""
        return min(left, MOST_A_DAY * (self.date - today))

    def minutes_a_day(self, left: int, taught: int, today: int) -> int:
        """This is a mean over the days that remain."""
        days = max(1, self.date - today)
        new, spacing = self.reach(left, today), log(days + 1)
        reviews = spacing * (REVIEWS_OF_NEW * new + REVIEWS_OF_TAUGHT * taught)
        return max(1, round((TO_TEACH * new + reviews) * SECONDS_A_QUESTION / 60 / days))

    def in_time(self, word: str, record: Record, now: LocalTime) -> Record:
        """A word that would be put off past the date is brought forward. Its stability stays."""
        memory = record.memory
        if memory is None or now.day_of(record.due_as_of(now)) < self.date:
            return record
        seen_on = memory.day_as_of(now)
        if seen_on < self.run_up < self.last_days:
            window = range(self.run_up, self.last_days)
        elif seen_on < self.run_up or (seen_on < self.last_days and memory.stability < KNOWN_DAYS):
            window = range(self.last_days, self.date)
        else:
            return record
        days = [day for day in window if day > seen_on and day >= now.day]
        if not days:
            return record
        wait = (Rng.of("run-up", word, seen_on).choice(days) - seen_on) * DAY
        return record._replace(memory=memory._replace(wait=wait))
