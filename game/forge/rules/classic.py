"""Classic: ten floors of three waves, with a camp after each."""

from game.core.rng import Rng
from game.forge.rules import battle, camp, tuning
from game.forge.rules.creatures import CREATURES
from game.forge.rules.floors import FLOORS, KEEPERS
from game.forge.rules.moves import Move, Verb, allow
from game.forge.rules.next_state import NextState, Rulebook
from game.forge.rules.state import Battle, Camp, Foe, Hero, Setup

NEAREST_FLOORS = 4  # lesser foes come from so many floors above


def creature_for(setup: Setup, place: Battle) -> str:
    """The floor's keeper comes last, and where there is a choice it is not seen before."""
    if place.wave == tuning.WAVES:
        return KEEPERS[place.floor - 1]
    above = KEEPERS[: max(1, place.floor - 1)][-NEAREST_FLOORS:]
    order = Rng.of(setup.seed, "lesser foes", place.floor).shuffled(above)
    return order[(place.wave - 1) % len(order)]


def _summon(state: NextState, creature: str) -> Foe:
    difficulty = tuning.DIFFICULTIES[state.setup.difficulty]
    depth, wave = state.battle.floor - 1, state.battle.wave - 1
    rise = difficulty.steepness * depth
    health = FLOORS[depth].health * tuning.WAVE_HEALTH[wave] * (difficulty.foe_health + rise)
    health *= CREATURES[creature].health
    attack = FLOORS[depth].attack * tuning.WAVE_ATTACK[wave] * (difficulty.foe_attack + rise)
    return Foe(creature, health // 100**3, health // 100**3, attack // 100**2)


def _hero(setup: Setup) -> Hero:
    chosen = (setup.starting_relic,) if setup.starting_relic else ()
    relics = tuple(dict.fromkeys(tuning.DIFFICULTIES[setup.difficulty].gifts + chosen))
    return Hero(tuning.HERO_HEALTH, tuning.HERO_HEALTH, tuning.BASE_DAMAGE, relics)


def _begin(state: NextState, floor: int = 1, wave: int = 1) -> None:
    state.battle = Battle(floor, wave)
    foe = _summon(state, creature_for(state.setup, state.battle))
    chain = state.hero.chain if wave > 1 else tuning.NO_CHAIN
    battle.begin(state, foe, (floor - 1) * tuning.WAVES + wave - 1, chain)


def _take_spoils(state: NextState) -> None:
    floor, is_keeper = state.battle.floor, state.battle.wave == tuning.WAVES
    purse = (tuning.GOLD_A_WIN + floor - 1) * (2 if is_keeper else 1)
    state.earn(
        gold=purse + min(state.overkill // 2, tuning.MOST_OVERKILL_GOLD),
        keys=int(is_keeper),
        score=tuning.SCORE_A_FLOOR * floor + battle.swiftness_score(state.foe),
    )
    if is_keeper and floor == len(FLOORS):
        battle.win_run(state)


def _leave_spoils(state: NextState, _: Move) -> None:
    floor, wave = state.battle.floor, state.battle.wave
    if wave < tuning.WAVES:
        _begin(state, floor, wave + 1)
    else:
        camp.pitch(state)


def _leave_camp(state: NextState, _: Move) -> None:
    allow(not state.camp.in_chest, "Take a relic from the open chest first.")
    state.camp = Camp()
    _begin(state, state.battle.floor + 1)


RULEBOOK = Rulebook(
    hero=_hero,
    set_out=_begin,
    summon=_summon,
    take_spoils=_take_spoils,
    moves={
        "battle": battle.MOVES,
        "spoils": {Verb.ONWARD: _leave_spoils},
        "camp": {
            Verb.BUY_HEALING: camp.buy_healing,
            Verb.BUY_VIGOUR: camp.buy_vigour,
            Verb.BUY_WHETTING: camp.buy_whetting,
            Verb.BUY_RELIC: camp.buy_relic,
            Verb.OPEN_CHEST: camp.open_chest,
            Verb.TAKE_RELIC: camp.take_relic,
            Verb.ONWARD: _leave_camp,
        },
    },
)
