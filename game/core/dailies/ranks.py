"""A daily's rank: a name for its score, as a share of that day's top score."""

from collections.abc import Collection
from typing import NamedTuple


class TopScore(NamedTuple):
    points: int
    name: str = "the best possible"  # or whatever else it is, where a game has no true best


class Crowns(NamedTuple):
    """A crown is won beside a score, and changes neither it nor its rank."""

    total: int = 0  # in every kind of game
    days: Collection[int] = ()  # whose daily won one


class Rank(NamedTuple):
    name: str
    percent: int  # of the top score, at least


RANKS = (
    Rank("Doodler", 0),
    Rank("Scribbler", 25),
    Rank("Scribe", 45),
    Rank("Wordsmith", 65),
    Rank("Laureate", 80),
    Rank("Inkmaster", 95),
)


class Standing(NamedTuple):
    score: int
    top: TopScore

    @property
    def percent(self) -> int:
        """The share is rounded down, so that it never claims a rank that was not reached."""
        return 100 * self.score // self.top.points

    @property
    def level(self) -> int:
        """The level is the rank's place in `RANKS`, from 1."""
        return len([rank for rank in RANKS if rank.percent <= self.percent])

    @property
    def rank(self) -> Rank:
        return RANKS[self.level - 1]

    @property
    def next_rank(self) -> Rank | None:
        return RANKS[self.level] if self.level < len(RANKS) else None

    def points_for(self, rank: Rank) -> int:
        return -(-rank.percent * self.top.points // 100)
