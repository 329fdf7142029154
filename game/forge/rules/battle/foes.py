"""What a foe intends, and its turn."""

from typing import get_args

from game.forge.rules.battle.next_state import NextState
from game.forge.rules.board.dealer import MOST_RETRIES, DealError, with_locks
from game.forge.rules.board.grid import Board, Mark
from game.forge.rules.board.tokens import scattered
from game.forge.rules.model import tuning
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.creatures import Act, Blow, Kind
from game.forge.rules.model.events import BoardDealt, FoeActed, HeroFell, TurnBegan
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.state import Foe

BLOWS = get_args(Blow)
_HEXES: dict[Kind, Mark] = {"burn": "fire", "hide": "fog", "poison": "poison"}


def is_enraged(foe: Foe) -> bool:
    return foe.turn >= foe.rages_from


def intent(foe: Foe, board: Board | None = None) -> tuple[Act, ...]:
    """Returns the foe's next turn in exact numbers. The page shows it, and the turn carries it out.

    It begins with the harm of any tiles that are left burning on the board.
    """
    pattern = ALL_CREATURES[foe.creature].pattern
    step = pattern[(foe.turn - 1) % len(pattern)]
    if board and (fires := len(board.marked("fire"))):
        step = (Act("scorch", tuning.SCORCH_PERCENT, fires), *step)
    return tuple(Act(act.kind, _amount(act, foe), act.hits) for act in step)


def threat(foe: Foe, board: Board | None = None) -> int:
    return sum(act.amount * act.hits for act in intent(foe, board) if act.kind in BLOWS)


def _amount(act: Act, foe: Foe) -> int:
    match act.kind:
        case "attack" | "scorch":
            return _blow(foe, act.amount, foe.turn)
        case "heavy":
            return _blow(foe, tuning.HEAVY_BLOW, foe.turn)
        case "wind_up":
            return _blow(foe, tuning.HEAVY_BLOW, foe.turn + 1)
        case "empower":
            return max(1, foe.attack * act.amount // 100)
        case "guard" | "heal":
            return max(1, foe.most_health * act.amount // 100)
    return act.amount


def _blow(foe: Foe, percent: int, turn: int) -> int:
    rage = max(0, turn - foe.rages_from + 1)
    return max(1, int(foe.attack * percent * tuning.RAGE_PERCENT**rage // 100 ** (rage + 1)))


def take_turn(state: NextState) -> None:
    acts = intent(state.foe, state.board)
    _age_locks(state)
    state.board = state.board.without("fire")
    state.foe = state.foe._replace(guard=0)
    for act in acts:
        _carry_out(state, act)
        if state.hero.health == 0:
            state.phase = "defeat"
            state.events.append(HeroFell(state.battle.stage))
            return
    state.foe = state.foe._replace(turn=state.foe.turn + 1)
    begin_turn(state, drained=sum(act.amount for act in acts if act.kind == "drain"))


def begin_turn(state: NextState, drained: int = 0) -> None:
    hero = state.hero
    gained = tuning.TURN_ENERGY + hero.perk(Perk.TURN_ENERGY)
    energy = min(hero.most_energy, hero.energy + gained) - drained
    ward = hero.ward * hero.perk(Perk.WARD_KEPT_PERCENT) // 100
    state.hero = hero._replace(energy=energy, ward=ward)
    state.events.append(TurnBegan(energy))


def _carry_out(state: NextState, act: Act) -> None:
    foe, wound = state.foe, 0
    match act.kind:
        case "attack" | "heavy" | "scorch":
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
        case "burn" | "hide" | "poison":
            _hex(state, _HEXES[act.kind], act.amount)
        case "steal":
            _steal(state, act.amount)
        case "sever":
            state.end_chain()
    state.events.append(FoeActed(act, wound))


def _hit(state: NextState, damage: int) -> int:
    hero = state.hero
    wound = max(0, damage - hero.ward)
    state.hero = hero._replace(health=max(0, hero.health - wound), ward=max(0, hero.ward - damage))
    state.battle = state.battle._replace(wounds=state.battle.wounds + wound)
    if wound and hero.perk(Perk.WOUNDS_END_CHAIN):
        state.end_chain()
    return wound


def _hex(state: NextState, mark: Mark, count: int) -> None:
    state.board = scattered(state.board.without(mark), [mark] * count, state.fresh_rng(mark))


def _steal(state: NextState, vowels: int) -> None:
    """A board too poor to rob is dealt anew first, so that the theft is always as shown."""
    rng, board = state.fresh_rng("steal"), state.board
    for _ in range(MOST_RETRIES):
        if robbed := state.dealer.steal(board, vowels, rng):
            if board != state.board:
                state.events.append(BoardDealt(is_free=True))
            state.board = robbed
            return
        board = state.dealer.deal(rng, marks=board)
    raise DealError


def _lock(state: NextState, tiles: int) -> None:
    rng = state.fresh_rng("lock")
    board = state.dealer.lock(state.board, tiles, rng)
    if board is None:
        board = state.dealer.deal(rng, marks=with_locks(state.board, tiles, rng))
        state.events.append(BoardDealt(is_free=True))
    state.board = board


def _age_locks(state: NextState) -> None:
    turns = state.board.lock_turns - 1
    state.board = state.board._replace(lock_turns=turns) if turns > 0 else state.board.unlocked()
