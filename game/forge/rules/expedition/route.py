"""The map of an act. It follows from the set-up alone, so a saved run holds only its doors."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.rng import Rng
from game.forge.rules.catalogue import ALL_CREATURES
from game.forge.rules.creatures import Rank
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.tuning import ACTS, ROW_WIDTHS
from game.forge.rules.state import Room, RoomKind, Setup

# Each place offers the kinds that it may be. Any way through has four or five battles.
_ROWS: tuple[tuple[tuple[RoomKind, ...], ...], ...] = (
    (("lesser",),),
    (("event",), ("vault",), ("event", "shop")),
    (("lesser",), ("lesser",), ("elite",)),
    (("lesser",), ("shop",), ("event", "event", "rest")),
    (("lesser",), ("lesser",), ("elite",)),
    (("rest",), ("shop",)),
    (("keeper",),),
)
_MOST_EVENTS = sum("event" in place for row in _ROWS for place in row)
_RANKS: tuple[Rank, ...] = ("lesser", "elite", "keeper")


class Map(NamedTuple):
    rows: tuple[tuple[Room, ...], ...]
    passages: tuple[tuple[tuple[int, int], ...], ...]  # from a lane of each row to one of the next

    @property
    def keeper(self) -> str:
        return self.rows[-1][0].holds

    def doors_after(self, lanes: tuple[int, ...]) -> list[int]:
        """The lanes of the next row that can be reached, once these have been taken."""
        if not lanes:
            return [0]
        onward = self.passages[len(lanes) - 1] if len(lanes) < len(self.rows) else ()
        return [to for lane, to in onward if lane == lanes[-1]]


def region_of(setup: Setup, act: int) -> int:
    """The act whose creatures and name this one has. A run of one act may be set in any."""
    return act if setup.acts > 1 else setup.seed % len(ACTS) + 1


@lru_cache(maxsize=8)
def map_of(setup: Setup, act: int) -> Map:
    rng = Rng.of(setup.seed, "map", act)
    events = [name for name, event in ENCOUNTERS.items() if setup.rulebook in event.rulebooks]
    # Each act has its own part of one shuffle, so that no event comes twice in a run.
    stocks = {"event": Rng.of(setup.seed, "events").shuffled(events)[(act - 1) * _MOST_EVENTS :]}
    for rank in _RANKS:
        stocks[rank] = rng.shuffled(_creatures(setup, region_of(setup, act), rank))

    def room(kind: RoomKind) -> Room:
        return Room(kind, stocks[kind].pop(0) if kind in stocks else "")

    rows = tuple(tuple(room(rng.choice(place)) for place in rng.shuffled(row)) for row in _ROWS)
    return Map(rows, tuple(_passages(*widths, rng) for widths in pairwise(ROW_WIDTHS)))


def _creatures(setup: Setup, region: int, rank: Rank) -> list[str]:
    return sorted(
        name
        for name, (_, haunt, *_) in ALL_CREATURES.items()
        if haunt and (haunt.act, haunt.rank) == (region, rank) and setup.rulebook in haunt.rulebooks
    )


def _passages(here: int, there: int, rng: Rng) -> tuple[tuple[int, int], ...]:
    """A zigzag between two rows: it reaches every room, and no two passages cross."""
    lane = to = 0
    passages = [(lane, to)]
    for _ in range(here + there - 2):
        lead = (2 * lane + 1) * there - (2 * to + 1) * here
        if to == there - 1 or (lane < here - 1 and (lead < 0 or (lead == 0 and rng.below(2)))):
            lane += 1
        else:
            to += 1
        passages.append((lane, to))
    return tuple(passages)
