"""Each day's graded answers are counted, for the statistics."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.dailies.days import date_of
from game.core.saves.codec import Count
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, without
from game.core.saves.merging import Joined
from game.core.saves.store import Store


class Tally(NamedTuple):
    answers: Count = 0
    reviews: Count = 0  # those answers whose word was last asked on an earlier day
    remembered: Count = 0  # of the reviews


Tallies = Mapping[str, Tally]  # by date

TALLIES: SaveKey[Tallies] = SaveKey("study:days", "days studied", Tallies, {}, Entries(Joined(max)))


def tally_on(store: Store, day: int) -> Tally:
    return store.read(TALLIES).get(str(date_of(day)), Tally())


def put_tally(store: Store, day: int, tally: Tally) -> None:
    tallies, date = store.read(TALLIES), str(date_of(day))
    store.write(TALLIES, {**tallies, date: tally} if tally.answers else without(tallies, date))


def count_answer(store: Store, day: int, *, is_review: bool, is_right: bool) -> None:
    answers, reviews, remembered = tally_on(store, day)
    if is_review:
        reviews, remembered = reviews + 1, remembered + 1 if is_right else remembered
    put_tally(store, day, Tally(answers + 1, reviews, remembered))
