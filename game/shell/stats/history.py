"""The figures of the statistics screen, with no browser in them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.dailies.days import Streaks
from game.core.dailies.log import DailyLog
from game.core.dailies.ranks import RANKS, Standing, TopScore

SHORTEST_SPAN = 7  # days
MOST_POINTS = 60


class History(NamedTuple):
    """One game's finished dailies. Those played late count, but toward no streak."""

    scores: Mapping[int, int]  # by day
    standings: Mapping[int, Standing]  # by day; none, for a game without ranks
    streaks: Streaks

    @property
    def days_at_each_rank(self) -> list[int]:
        levels = [standing.level for standing in self.standings.values()]
        return [levels.count(level) for level in range(1, len(RANKS) + 1)]


def history_of(log: DailyLog, top_score: Callable[[int], TopScore | None], today: int) -> History:
    scores = log.scores()
    tops = {day: top_score(day) for day in scores}
    standings = {day: Standing(scores[day], top) for day, top in tops.items() if top}
    return History(scores, standings, log.streaks(today))


def days_to_plot(age: int) -> list[int]:
    """Days ago, evenly spaced, from before a lexicon `age` days old was begun up to today."""
    span = max(age + 1, SHORTEST_SPAN)
    step = -(-span // MOST_POINTS)
    return list(range(0, span + step, step))[::-1]


def totals_before(moments: Iterable[int], ends: Sequence[int]) -> list[int]:
    in_order = sorted(moments)
    return [bisect_left(in_order, end) for end in ends]
