"""Who stands in each wave, what they intend, and their turn."""

from game.core.rng import Rng
from game.forge.rules import tuning
from game.forge.rules.creatures import CREATURES, Act
from game.forge.rules.dealer import with_locks
from game.forge.rules.events import Dealt, FoeActed, HeroFell, TurnBegan
from game.forge.rules.floors import FLOORS, KEEPERS
from game.forge.rules.next_state import NextState
from game.forge.rules.relics import Perk
from game.forge.rules.state import Battle, Foe, Setup

BLOWS = ("attack", "heavy")
NEAREST_FLOORS = 4  # lesser foes come from so many floors above


def creature_for(setup: Setup, battle: Battle) -> str:
    """The floor's keeper comes last, and where there is a choice it is not seen before."""
    if battle.wave == tuning.WAVES:
        return KEEPERS[battle.floor - 1]
    above = KEEPERS[: max(1, battle.floor - 1)][-NEAREST_FLOORS:]
    order = Rng.of(setup.seed, "lesser foes", battle.floor).shuffled(above)
    return order[(battle.wave - 1) % len(order)]


def summon(creature: str, setup: Setup, battle: Battle) -> Foe:
    difficulty = tuning.DIFFICULTIES[setup.difficulty]
    depth, wave = battle.floor - 1, battle.wave - 1
    rise = difficulty.steepness * depth
    health = FLOORS[depth].health * tuning.WAVE_HEALTH[wave] * (difficulty.foe_health + rise)
    health *= CREATURES[creature].health
    attack = FLOORS[depth].attack * tuning.WAVE_ATTACK[wave] * (difficulty.foe_attack + rise)
    return Foe(creature, health // 100**3, health // 100**3, attack // 100**2)


def is_enraged(foe: Foe) -> bool:
    return foe.turn >= tuning.ENRAGED_FROM_TURN


def intent(foe: Foe) -> tuple[Act, ...]:
    """The foe's next turn in exact numbers. The page shows this, and the turn carries it out."""
    pattern = CREATURES[foe.creature].pattern
    step = pattern[(foe.turn - 1) % len(pattern)]
    return tuple(Act(act.kind, _amount(act, foe), act.hits) for act in step)


def threat(foe: Foe) -> int:
    return sum(act.amount * act.hits for act in intent(foe) if act.kind in BLOWS)


def _amount(act: Act, foe: Foe) -> int:
    match act.kind:
        case "attack":
            return _blow(foe, act.amount, foe.turn)
        case "heavy":
            return _blow(foe, tuning.HEAVY_BLOW, foe.turn)
        case "wind_up":
            return _blow(foe, tuning.HEAVY_BLOW, foe.turn + 1)
        case "empower":
            return max(1, foe.attack * act.amount // 100)
        case "guard" | "heal":
            return max(1, foe.most_health * act.amount // 100)
        case "lock" | "drain":
            return act.amount


def _blow(foe: Foe, percent: int, turn: int) -> int:
    rage = max(0, turn - tuning.ENRAGED_FROM_TURN + 1)
    return max(1, int(foe.attack * percent * tuning.RAGE_PERCENT**rage // 100 ** (rage + 1)))


def take_turn(state: NextState) -> None:
    acts = intent(state.foe)
    _age_locks(state)
    state.foe = state.foe._replace(guard=0)
    for act in acts:
        _carry_out(state, act)
        if state.hero.health == 0:
            state.phase = "defeat"
            state.events.append(HeroFell(state.battle.floor))
            return
    state.foe = state.foe._replace(turn=state.foe.turn + 1)
    begin_turn(state, drained=sum(act.amount for act in acts if act.kind == "drain"))


def begin_turn(state: NextState, drained: int = 0) -> None:
    hero = state.hero
    energy = min(tuning.MOST_ENERGY, hero.energy + tuning.TURN_ENERGY) - drained
    ward = hero.ward * hero.perk(Perk.WARD_KEPT_PERCENT) // 100
    state.hero = hero._replace(energy=energy, ward=ward)
    state.events.append(TurnBegan(energy))


def _carry_out(state: NextState, act: Act) -> None:
    foe, wound = state.foe, 0
    match act.kind:
        case "attack" | "heavy":
            wound = _hit(state, act.amount * act.hits)
        case "guard":
            state.foe = foe._replace(guard=act.amount)
        case "empower":
            state.foe = foe._replace(attack=foe.attack + act.amount)
        case "heal":
            # It may outgrow its old health, so that the number shown is always the number gained.
            health = foe.health + act.amount
            state.foe = foe._replace(health=health, most_health=max(health, foe.most_health))
        case "lock":
            _lock(state, act.amount)
    state.events.append(FoeActed(act, wound))


def _hit(state: NextState, damage: int) -> int:
    hero = state.hero
    wound = max(0, damage - hero.ward)
    state.hero = hero._replace(health=max(0, hero.health - wound), ward=max(0, hero.ward - damage))
    return wound


def _lock(state: NextState, tiles: int) -> None:
    rng = state.fresh_rng("lock")
    board = state.dealer.lock(state.board, tiles, rng)
    if board is None:
        board = state.dealer.deal(rng, marks=with_locks(state.board, tiles, rng))
        state.events.append(Dealt(is_free=True))
    state.board = board


def _age_locks(state: NextState) -> None:
    turns = state.board.lock_turns - 1
    state.board = state.board._replace(lock_turns=turns) if turns > 0 else state.board.unlocked()
