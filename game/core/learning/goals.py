"""A course's goal is what its learner wants of it: an aim, a place to begin, and perhaps a date."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from game.core.dailies.days import Day
from game.core.learning import courses
from game.core.learning.countdown import Countdown
from game.core.learning.lexicon import Lexicon, Record
from game.core.learning.local_time import LocalTime
from game.core.learning.repetition import unhurried
from game.core.saves.keys import SaveKey
from game.core.saves.store import Store
from game.core.words import Words

Aim = Literal["meanings", "spelling", "both"]


class Goal(NamedTuple):
    aim: Aim = "both"
    first: Annotated[str, range(41)] = ""  # New words begin here, and the earlier ones come last.
    date: Day | None = None
    dated_on: Day = 0

    def countdown(self, today: int) -> Countdown | None:
        """A date that has passed counts for nothing."""
        if self.date is None or self.date < today:
            return None
        return Countdown.to(self.date, since=self.dated_on)


Goals = Mapping[str, Goal]  # by course

GOALS: SaveKey[Goals] = SaveKey("study:goals", "Study goals", Goals, {})


def goal_of(course: str, store: Store) -> Goal:
    usual = Goal("spelling" if courses.deck_of(course) == "spelling" else "both")
    return store.read(GOALS).get(course, usual)


def set_goal(store: Store, course: str, goal: Goal) -> None:
    """Setting a goal begins the course."""
    store.write(GOALS, {**store.read(GOALS), course: goal})
    courses.set_pace(store, course, courses.course_named(course, store).per_day)


def set_date(store: Store, words: Words, course: str, date: int | None, now: LocalTime) -> None:
    """The course's words keep to the new date at once, and no longer to any earlier one."""
    set_goal(store, course, goal_of(course, store)._replace(date=date, dated_on=now.day))
    Lexicon(store).change_each(
        courses.membership(course, store, words),
        lambda word, record: in_time(word, unhurried(word, record), store, words, now),
    )


def in_time(word: str, record: Record, store: Store, words: Words, now: LocalTime) -> Record:
    """A word keeps to the date of every course that holds it."""
    for course, goal in store.read(GOALS).items():
        countdown = goal.countdown(now.day)
        sooner = countdown.in_time(word, record, now) if countdown else record
        if sooner is not record and courses.membership(course, store, words)(word):
            record = sooner
    return record


def date_for(word: str, store: Store, words: Words, today: int) -> int | None:
    """Gives the nearest date to come among the courses that hold the word."""
    dates = (
        countdown.date
        for course, goal in store.read(GOALS).items()
        if (countdown := goal.countdown(today)) and courses.membership(course, store, words)(word)
    )
    return min(dates, default=None)
