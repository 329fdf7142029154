"""Relics and inks: which are offered, and how they are gained, improved and sold."""

from collections.abc import Mapping

from game.core.rng import Rng
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.board.grid import Path
from game.forge.rules.expedition import tuning
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.route import trail_of
from game.forge.rules.model.catalogue import ALL_RELICS, can_improve
from game.forge.rules.model.events import Gained
from game.forge.rules.model.moves import Move, allow, picked
from game.forge.rules.model.relics import Rarity
from game.forge.rules.model.state import Hero, Setup


def pool_of(setup: Setup) -> list[str]:
    return sorted(
        name
        for name, find in FINDS.items()
        if find.level <= setup.level and setup.rulebook in find.rulebooks
    )


def offered(state: NextState, odds: Mapping[Rarity, int], count: int, rng: Rng) -> tuple[str, ...]:
    """Draws relics by the odds, but never one that the hero holds or that is on show already.

    Since rulebook 3, nor one that this act has offered, for as long as there are others.
    """
    trail, seen = trail_of(state), {*state.hero.relics, *state.visit.for_sale}
    unseen = [name for name in rng.shuffled(pool_of(state.setup)) if name not in seen]
    if len(fresh := [name for name in unseen if name not in trail.offered]) >= count:
        unseen = fresh
    lots = [rarity for rarity, weight in odds.items() for _ in range(weight)]
    drawn: list[str] = []
    for rarity in [rng.choice(lots) for _ in range(count)]:
        left = [name for name in unseen if name not in drawn]
        drawn.append(next((name for name in left if rarity_of(name) == rarity), left[0]))
    if state.setup.revision:
        state.trail = trail._replace(offered=tuple(dict.fromkeys([*trail.offered, *drawn])))
    return tuple(drawn)


def fill_chest(state: NextState, odds: Mapping[Rarity, int]) -> None:
    relics = offered(state, odds, tuning.RELICS_IN_A_CHEST, state.rng("chest"))
    state.visit = state.visit._replace(in_chest=relics)


def some_inks(count: int, rng: Rng) -> tuple[str, ...]:
    return tuple(rng.shuffled(INKS)[:count])


def gain_inks(state: NextState, inks: tuple[str, ...]) -> None:
    """The hero takes as many of the inks as there is room for."""
    for ink in inks[: tuning.MOST_INKS - len(state.hero.inks)]:
        state.hero = state.hero._replace(inks=(*state.hero.inks, ink))
        state.events.append(Gained(f"{INKS[ink].name} ink"))


def rarity_of(relic: str) -> Rarity:
    return ALL_RELICS[relic].rarity or "common"


def sale_price(relic: str) -> int:
    return tuning.PRICES[rarity_of(relic)] * tuning.SALE_PERCENT // 100


def is_full(hero: Hero) -> bool:
    return len(hero.relics) >= hero.slots


def improvable(hero: Hero) -> list[str]:
    return [relic for relic in hero.relics if relic not in hero.improved and can_improve(relic)]


def make_room(state: NextState, sold: Path) -> None:
    """A full satchel needs a second pick: the relic that is sold for the new one."""
    if sold:
        _sell(state, picked(state.hero.relics, sold, "relic"))
    allow(not is_full(state.hero), "Every slot is full. Choose a relic to sell.")


def lose(state: NextState, relic: str) -> None:
    hero = state.hero
    state.hero = hero._replace(
        relics=tuple(other for other in hero.relics if other != relic),
        improved=tuple(other for other in hero.improved if other != relic),
        grown=tuple(other for other in hero.grown if other[0] != relic),
    )


def improve(state: NextState, relic: str) -> None:
    allow(relic in improvable(state.hero), "That relic cannot be improved.")
    state.hero = state.hero._replace(improved=(*state.hero.improved, relic))
    state.events.append(Gained(f"a better {ALL_RELICS[relic].name}"))


def sell_relic(state: NextState, move: Move) -> None:
    _sell(state, picked(state.hero.relics, move.picks, "relic"))


def _sell(state: NextState, relic: str) -> None:
    lose(state, relic)
    state.earn(gold=sale_price(relic))
    state.events.append(Gained(f"{sale_price(relic)} gold for {ALL_RELICS[relic].name}"))
