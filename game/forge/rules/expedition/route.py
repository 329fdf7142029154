"""The map of an act. It follows from the set-up alone, so a saved run holds only its doors."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from game.core.rng import Rng
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.expedition import former
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.tuning import HALLS, SCALE
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.creatures import Rank
from game.forge.rules.model.state import Room, RoomKind, Run, Setup, Trail

Row = tuple[RoomKind, ...]
Passages = tuple[tuple[int, int], ...]  # from a lane of one row to a lane of the next

# A map takes one row of each sort, and two of battles. Any way through has four or five battles.
_SORTS: dict[str, tuple[Row, ...]] = {
    "battle": (("lesser", "elite"), ("lesser", "lesser", "elite")),
    "quiet": (
        ("event", "vault"),
        ("event", "vault", "shop"),
        ("event", "vault", "rest"),
    ),
    "mixed": (
        ("lesser", "event"),
        ("lesser", "rest"),
        ("lesser", "event", "shop"),
        ("lesser", "event", "rest"),
    ),
    "last": (("rest", "shop"), ("rest", "shop", "event"), ("rest", "shop", "vault")),
}
# The first act takes one of the first three, so that no elite meets a hero who has only one relic.
_ORDERS = (
    ("quiet", "battle", "mixed", "battle"),
    ("mixed", "battle", "quiet", "battle"),
    ("mixed", "quiet", "battle", "battle"),
    ("battle", "quiet", "battle", "mixed"),
    ("battle", "mixed", "quiet", "battle"),
    ("quiet", "battle", "battle", "mixed"),
)
_GENTLE_ORDERS = 3
_MOST_EVENTS = 3  # in an act


class Map(NamedTuple):
    rows: tuple[tuple[Room, ...], ...]
    passages: tuple[Passages, ...]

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


def rank_of(run: Run | NextState) -> Rank:
    """Returns the rank of the foe in this room."""
    return cast(Rank, trail_of(run).room.kind)


def acts_of(setup: Setup) -> int:
    """Returns the acts that it takes to win."""
    return 1 if setup.day_rule else len(HALLS)


def region_of(setup: Setup, act: int) -> int:
    """Returns the act whose creatures and name this one has. A lone act may be set in any."""
    return (setup.seed if setup.day_rule else act - 1) % len(HALLS) + 1


@lru_cache(maxsize=8)
def map_of(setup: Setup, act: int) -> Map:
    rng = Rng.of(setup.seed, "map", act)
    events = [name for name, event in ENCOUNTERS.items() if setup.rulebook in event.rulebooks]
    # Each act has its own part of one shuffle, so that no event comes twice before a win.
    events = Rng.of(setup.seed, "events").shuffled(events)
    stocks = {"event": events[(act - 1) * _MOST_EVENTS % len(events) :] + events}
    for rank in SCALE.ranks:
        stocks[rank] = rng.shuffled(_creatures(setup, region_of(setup, act), rank))

    def room(kind: RoomKind) -> Room:
        return Room(kind, stocks[kind].pop(0) if kind in stocks else "")

    lay_out, join = (_lay_out, _forks) if setup.revision else (_former_lay_out, _zigzag)
    rows = tuple(tuple(map(room, kinds)) for kinds in lay_out(act, rng))
    return Map(rows, tuple(join(len(here), len(there), rng) for here, there in pairwise(rows)))


def _lay_out(act: int, rng: Rng) -> list[Row]:
    order = rng.choice(_ORDERS[:_GENTLE_ORDERS] if act == 1 else _ORDERS)
    between = [tuple(rng.shuffled(rng.choice(_SORTS[sort]))) for sort in (*order, "last")]
    return [("lesser",), *between, ("keeper",)]


def _former_lay_out(_: int, rng: Rng) -> list[Row]:
    return [tuple(map(rng.choice, rng.shuffled(row))) for row in former.ROWS]


def _creatures(setup: Setup, region: int, rank: Rank) -> list[str]:
    return sorted(
        name
        for name, (_, haunt, *_) in ALL_CREATURES.items()
        if haunt and (haunt.act, haunt.rank) == (region, rank) and setup.rulebook in haunt.rulebooks
    )


def _forks(here: int, there: int, rng: Rng) -> Passages:
    """Joins two rows by a zigzag, and then gives most rooms that have one door a second."""
    passages = set(_zigzag(here, there, rng))
    for lane in range(here if there > 1 else 0):
        doors = [to for start, to in passages if start == lane]
        if len(doors) == 1 and rng.below(4):
            beside = [to for to in range(there) if abs(to - doors[0]) == 1]
            passages.add((lane, rng.choice(beside)))
    return tuple(sorted(passages))


def _zigzag(here: int, there: int, rng: Rng) -> Passages:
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
