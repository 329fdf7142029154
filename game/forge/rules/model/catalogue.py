"""Every rulebook's creatures, relics and inks by name, and a relic's numbers as it is held."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from game.forge.rules.model.creatures import Creature, KeeperPhase, Trait
from game.forge.rules.model.laws import NEWEST_REVISION
from game.forge.rules.model.relics import Ink, Perk, Relic
from game.forge.rules.model.spell import Effect, Grown
from game.forge.rules.model.tuning import IMPROVED_PERCENT

# Each rulebook's rows are entered in these when it is registered.
ALL_CREATURES: dict[str, Creature] = {}
ALL_RELICS: dict[str, Relic] = {}
ALL_RULES: dict[str, Relic] = {}  # of heroes, depths and days
ALL_INKS: dict[str, Ink] = {}
ALL_PHASES: dict[str, tuple[KeeperPhase, ...]] = {}
# These stand in for today's rows in a run from before the laws were revised.
FORMER_RELICS: dict[str, Relic] = {}
FORMER_INKS: dict[str, Ink] = {}


def trait_in(creature: str, phase: int, is_unlocked: bool) -> Trait:
    """Returns a creature's trait, or its phase's rule, of which a key leaves only what helps."""
    if not phase:
        return ALL_CREATURES[creature].trait
    rule = ALL_PHASES[creature][phase - 1].rule
    if not is_unlocked:
        return rule
    helpful = tuple(effect for effect in rule.effects if not effect.is_harmful)
    return Trait(rule.name, "Unlocked: its rule cannot hinder you this turn.", helpful)


@lru_cache(maxsize=512)
def as_held(
    name: str, is_improved: bool = False, times_grown: int = 0, revision: int = NEWEST_REVISION
) -> Relic:
    relic = ALL_RELICS.get(name) or ALL_RULES[name]
    if not revision:
        relic = FORMER_RELICS.get(name, relic)
    if is_improved:
        relic = _improved(relic)
    effect, growth = relic.effect, relic.growth
    if not (effect and growth):
        return relic
    plus = effect.plus + growth.plus * times_grown
    percent = effect.percent + growth.percent * times_grown
    return relic._replace(effect=effect._replace(plus=plus, percent=percent))


def can_improve(name: str) -> bool:
    return as_held(name, is_improved=True).text != as_held(name).text


@lru_cache(maxsize=32)
def effects_of(
    names: tuple[str, ...], improved: tuple[str, ...], grown: Grown, revision: int
) -> tuple[tuple[str, Effect], ...]:
    held = [as_held(name, name in improved, dict(grown).get(name, 0), revision) for name in names]
    return tuple((r.name, effect) for r in held for effect in (r.effect, r.flaw) if effect)


@lru_cache(maxsize=32)
def strengths(
    names: tuple[str, ...], improved: tuple[str, ...], revision: int
) -> Mapping[Perk, int]:
    total: Counter[Perk] = Counter()
    for relic in (as_held(name, name in improved, 0, revision) for name in names):
        total.update(relic.perks)
        total.update(relic.burdens)
    return total


def _improved(relic: Relic) -> Relic:
    """An improved relic gives more, and costs the same. Its gems come no sooner, though."""
    effect = relic.effect and relic.effect._replace(
        plus=_more(relic.effect.plus),
        percent=100 + _more(relic.effect.percent - 100, step=5),
        percent_each=_more(relic.effect.percent_each),
        ward=_more(relic.effect.ward),
        heal=_more(relic.effect.heal),
        gold=_more(relic.effect.gold),
    )
    perks = {
        perk: strength if perk is Perk.SOONER_GEMS else _more(strength)
        for perk, strength in relic.perks.items()
    }
    return relic._replace(effect=effect, perks=perks)


def _more(amount: int, step: int = 1) -> int:
    """Improves an amount, and rounds it up to a whole step."""
    return -(-amount * IMPROVED_PERCENT // (100 * step)) * step
