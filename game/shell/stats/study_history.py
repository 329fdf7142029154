"""The figures of the statistics' Study panel, with no browser in them."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from game.core.dailies.days import date_of, day_number
from game.core.learning.levels import ESTIMATES
from game.core.learning.lexicon import Lexicon, Record
from game.core.learning.local_time import LocalTime
from game.core.learning.repetition import is_scheduled
from game.core.learning.tallies import TALLIES, Tally
from game.core.saves.store import Store
from game.core.words import Words

RECENT_DAYS = 30
HARDEST = 8  # words
HARD_FROM = 6  # FSRS's difficulty, out of 10, which a word reaches only by being missed


class StudyHistory(NamedTuple):
    dates: set[str]  # on which a word was asked
    remembered: int | None  # per cent of the recent reviews, if there were any
    due: list[int]  # when each scheduled word is next due
    hardest: list[str]
    estimates: dict[int, int]  # by day, the earliest first


def study_history(store: Store, words: Words, now: LocalTime) -> StudyHistory:
    records, tallies = dict(Lexicon(store).items()), store.read(TALLIES)
    recent = [tallies.get(str(date_of(now.day - ago)), Tally()) for ago in range(RECENT_DAYS)]
    reviews, remembered = sum(it.reviews for it in recent), sum(it.remembered for it in recent)
    estimates = sorted(store.read(ESTIMATES).items())
    return StudyHistory(
        {*tallies, *_dates_of_reviews(records, now)},
        round(100 * remembered / reviews) if reviews else None,
        [it.due_as_of(now) for word, it in records.items() if is_scheduled(word, it, words)],
        _hardest(records),
        {day_number(date.fromisoformat(day)): size for day, size in estimates},
    )


def _dates_of_reviews(records: Mapping[str, Record], now: LocalTime) -> set[str]:
    """The first two releases counted no answers, but each word shows one day of study."""
    memories = (it.memory for it in records.values() if it.memory and it.is_reviewed)
    return {str(date_of(day)) for day in {min(it.day_as_of(now), now.day) for it in memories}}


def _hardest(records: Mapping[str, Record]) -> list[str]:
    memories = {word: it.memory for word, it in records.items() if it.memory}
    hard = [word for word, memory in memories.items() if memory.difficulty >= HARD_FROM]
    return sorted(hard, key=lambda it: (-memories[it].difficulty, memories[it].stability))[:HARDEST]
