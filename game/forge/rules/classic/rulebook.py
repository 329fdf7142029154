"""Classic: ten floors of three waves, with a camp after each."""

from dataclasses import replace

from game.core.rng import Rng
from game.forge.rules.battle import fight, merchant
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.battle.rulebook import Place, Rulebook
from game.forge.rules.classic import camp, floors
from game.forge.rules.classic.floors import FLOORS, KEEPERS, WAVES
from game.forge.rules.classic.records import RECORDS, Records, relic_pool
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.model import tuning
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.creatures import CREATURES
from game.forge.rules.model.moves import Move, Verb, allow
from game.forge.rules.model.rulebooks import CLASSIC, EXPEDITION
from game.forge.rules.model.state import Battle, Choices, Foe, Hero, Run, Setup, Visit
from game.forge.rules.model.tuning import DIFFICULTY_NAMES

DAILY_RELICS = tuple(RELICS)[:41]  # A relic added later must not change a past daily.


def classic_daily(day: int, edition: int) -> Setup:
    return Setup(Rng.of("forge daily", day).seed(), "archivist", DAILY_RELICS, edition=edition)


def _free_setup(setup: Setup, choices: Choices, records: Records) -> Setup:
    return replace(setup, pool=relic_pool(records), starting_relic=choices.relic or None)


def _place(run: Run) -> Place:
    floor, name = run.battle.floor, ALL_CREATURES[run.foe.creature].name
    is_keeper = run.battle.wave == WAVES
    return Place(
        stage_name="Floor",
        step_name="Wave",
        steps=WAVES,
        hall=FLOORS[floor - 1].hall,
        keeper=KEEPERS[floor - 1],
        kind="keeper" if is_keeper else "lesser",
        foe_name=name if is_keeper else f"Lesser {name}",
        where=f"on floor {floor}",
        square=floor,
        squares=len(FLOORS),
        line=len(FLOORS),
    )


def _is_somewhere(run: Run) -> bool:
    """There is no camp after the last floor."""
    deepest = len(FLOORS) - 1 if run.phase == "camp" else len(FLOORS)
    return run.trail is None and run.battle.floor <= deepest and run.battle.wave <= WAVES


def creature_for(setup: Setup, place: Battle) -> str:
    """A floor's keeper comes last, after lesser forms of the keepers of the floors above."""
    if place.wave == WAVES:
        return KEEPERS[place.floor - 1]
    above = KEEPERS[: max(1, place.floor - 1)][-floors.NEAREST_FLOORS :]
    order = Rng.of(setup.seed, "lesser foes", place.floor).shuffled(above)
    return order[(place.wave - 1) % len(order)]


def _summon(state: NextState, creature: str) -> Foe:
    difficulty = floors.DIFFICULTIES[state.setup.difficulty]
    depth, wave = state.battle.floor - 1, state.battle.wave - 1
    rise = difficulty.steepness * depth
    health = FLOORS[depth].health * floors.WAVE_HEALTH[wave] * (difficulty.foe_health + rise)
    health *= CREATURES[creature].health
    attack = FLOORS[depth].attack * floors.WAVE_ATTACK[wave] * (difficulty.foe_attack + rise)
    return Foe(creature, health // 100**3, health // 100**3, attack // 100**2)


def _hero(setup: Setup) -> Hero:
    chosen = (setup.starting_relic,) if setup.starting_relic else ()
    relics = tuple(dict.fromkeys(floors.DIFFICULTIES[setup.difficulty].gifts + chosen))
    return Hero(camp.HERO_HEALTH, camp.HERO_HEALTH, tuning.BASE_DAMAGE, relics)


def _begin(state: NextState, floor: int = 1, wave: int = 1) -> None:
    state.battle = Battle(floor, wave)
    foe = _summon(state, creature_for(state.setup, state.battle))
    chain = state.hero.chain if wave > 1 else tuning.NO_CHAIN
    fight.begin(state, foe, (floor - 1) * WAVES + wave - 1, chain)


def _take_spoils(state: NextState) -> None:
    floor, is_keeper = state.battle.floor, state.battle.wave == WAVES
    purse = (floors.GOLD_A_WIN + floor - 1) * (2 if is_keeper else 1)
    overkill = min(state.overkill // 2, floors.MOST_OVERKILL_GOLD)
    fight.reward(state, purse + overkill, floors.SCORE_A_FLOOR * floor, is_keeper)
    if is_keeper and floor == len(FLOORS):
        fight.win_run(state)


def _leave_spoils(state: NextState, _: Move) -> None:
    floor, wave = state.battle.floor, state.battle.wave
    if wave < WAVES:
        _begin(state, floor, wave + 1)
    else:
        camp.pitch(state)


def _leave_camp(state: NextState, _: Move) -> None:
    allow(not state.visit.in_chest, "Take a relic from the open chest first.")
    state.visit = Visit()
    _begin(state, state.battle.floor + 1)


CLASSIC_RULEBOOK = Rulebook(
    numbers=range(CLASSIC, EXPEDITION),
    records=RECORDS,
    free_setup=_free_setup,
    daily_setup=classic_daily,
    first_daily=1,
    strong_score=lambda _: 10_200,
    title=lambda setup: DIFFICULTY_NAMES[setup.difficulty],
    place=_place,
    is_somewhere=_is_somewhere,
    hero=_hero,
    set_out=_begin,
    summon=_summon,
    take_spoils=_take_spoils,
    moves={
        "battle": fight.MOVES,
        "spoils": {Verb.ONWARD: _leave_spoils},
        "camp": {
            Verb.BUY_HEALING: merchant.buy_healing,
            Verb.BUY_VIGOUR: camp.buy_vigour,
            Verb.BUY_WHETTING: camp.buy_whetting,
            Verb.BUY_RELIC: camp.buy_relic,
            Verb.OPEN_CHEST: camp.open_chest,
            Verb.TAKE_RELIC: camp.take_relic,
            Verb.ONWARD: _leave_camp,
        },
    },
    creatures=CREATURES,
    relics=RELICS,
    hero_names={"": "The Archivist"},
)
