"""The map of an act. It follows from the set-up alone, so a saved run holds only its doors."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.core.rng import Rng
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.tuning import ACTS, RANKS, ROW_WIDTHS
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.creatures import Rank
from game.forge.rules.model.state import Room, RoomKind, Run, Setup, Trail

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
_MOST_EVENTS = len([place for row in _ROWS for place in row if "event" in place])


class Map(NamedTuple):
    rows: tuple[tuple[Room, ...], ...]
    passages: tuple[tuple[tuple[int, int], ...], ...]  # from a lane of each row to one of the next

    @property
    def keeper(self) -> str:
        return self.rows[-1][0].holds

    def doors_after(self, lanes: tuple[int, ...]) -> list[int]:
        """Lists the lanes of the next row that can be reached, once these have been taken."""
        if not lanes:
            return [0]
        onward = self.passages[len(lanes) - 1] if len(lanes) < len(self.rows) else ()
        return [to for lane, to in onward if lane == lanes[-1]]


def trail_of(run: Run | NextState) -> Trail:
    assert run.trail, "Every Expedition has a trail."
    return run.trail


def acts_of(setup: Setup) -> int:
    return 1 if setup.day_rule else len(ACTS)


def region_of(setup: Setup, act: int) -> int:
    """Returns the act whose creatures and name this one has. A lone act may be set in any."""
    return act if acts_of(setup) > 1 else setup.seed % len(ACTS) + 1


@lru_cache(maxsize=8)
def map_of(setup: Setup, act: int) -> Map:
    rng = Rng.of(setup.seed, "map", act)
    events = [name for name, event in ENCOUNTERS.items() if setup.rulebook in event.rulebooks]
    # Each act has its own part of one shuffle, so that no event comes twice in a run.
    stocks = {"event": Rng.of(setup.seed, "events").shuffled(events)[(act - 1) * _MOST_EVENTS :]}
    for rank in RANKS:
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
    """Joins two rows by a zigzag, which reaches every room and never crosses itself."""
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
