"""How strong an Expedition's foes are, and what they pay."""

from math import prod

from game.forge.rules.battle.next_state import NextState
from game.forge.rules.expedition import former, tuning
from game.forge.rules.expedition.keepers import PHASES
from game.forge.rules.expedition.route import rank_of, trail_of
from game.forge.rules.expedition.tuning import Scale, Strength
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.creatures import KeeperPhase, Rank
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.state import Foe, Run, Setup


def scale_of(setup: Setup) -> Scale:
    return tuning.SCALE if setup.revision else former.SCALE


def phases_for(setup: Setup, creature: str) -> tuple[KeeperPhase, ...]:
    return PHASES.get(creature, ()) if setup.revision else ()


def summon(state: NextState, creature: str) -> Foe:
    trail, hero, rank, scale = trail_of(state), state.hero, rank_of(state), scale_of(state.setup)
    state.trail = trail._replace(creatures=(*trail.creatures, creature))
    act, difficulty = _strength(scale, state.battle.act), scale.difficulties[state.setup.difficulty]
    by_rank = {"elite": hero.perk(Perk.ELITE_PERCENT), "keeper": hero.perk(Perk.KEEPER_PERCENT)}
    either = (100 + scale.row_rise * (state.battle.step - 1), 100 + by_rank.get(rank, 0))
    phases = phases_for(state.setup, creature)
    haunt = ALL_CREATURES[trail.room.holds].haunt
    own = (ALL_CREATURES[creature].health, haunt.health if haunt else 100)
    health = _scaled(
        act.health,
        *either,
        *((phases[0].health,) if phases else own),
        scale.ranks[rank].health,
        100 + trail.roused,
        100 + hero.perk(Perk.FOE_HEALTH_PERCENT),
        difficulty.foe_health,
        scale.daily_percent if state.setup.day_rule else 100,
    )
    attack = _scaled(
        act.attack,
        *either,
        scale.ranks[rank].attack,
        100 + hero.perk(Perk.FOE_ATTACK_PERCENT),
        difficulty.foe_attack,
    )
    rages_from = scale.rages_from - hero.perk(Perk.SOONER_RAGE)
    return Foe(creature, health, health, attack, rages_from=rages_from, phase=1 if phases else 0)


def purse(run: Run | NextState, rank: Rank) -> int:
    """Returns the gold that a foe of this rank pays in this act."""
    usual = scale_of(run.setup).ranks[rank].gold + tuning.GOLD_AN_ACT * (run.battle.act - 1)
    roused = _scaled(usual, 100 + roused_gold(trail_of(run).roused))
    return roused + run.hero.perk(Perk.SPOILS_GOLD)


def roused_gold(roused: int) -> int:
    return roused * tuning.ROUSED_GOLD_PERCENT // 100


def latest_strikes(state: NextState) -> tuple[int, ...]:
    made = [cast.power for cast in state.battle.casts if cast.power and not cast.is_ward]
    return (*trail_of(state).strikes, *made)[-tuning.STRIKES_WEIGHED :]


def roused_by(strikes: tuple[int, ...], act: int) -> int:
    """Returns the per cent more health that an act's foes take from the strikes that led to it.

    They make up only a part of the hero's lead, so a stronger build is always the better for it.
    """
    health = _strength(tuning.SCALE, act).health
    lead = 100 * tuning.ROUSING_WORDS * sum(strikes) // (max(1, len(strikes)) * health) - 100
    return min(tuning.MOST_ROUSED, _scaled(max(0, lead), tuning.ROUSED_PERCENT) // 10 * 10)


def _strength(scale: Scale, act: int) -> Strength:
    further, rise = max(0, act - len(scale.acts)), tuning.ENDLESS_RISE
    health, attack = scale.acts[act - further - 1]
    return Strength(
        _scaled(health, *[rise.health] * further), _scaled(attack, *[rise.attack] * further)
    )


def _scaled(amount: int, *percentages: int) -> int:
    return min(tuning.LARGEST_FIGURE, int(amount * prod(percentages) // 100 ** len(percentages)))
