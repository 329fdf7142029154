"""What a foe intends, and its turn."""

from typing import get_args

from game.forge.rules.battle.next_state import NextState
from game.forge.rules.board.dealer import MOST_RETRIES, DealError, with_locks
from game.forge.rules.board.grid import Board, Mark
from game.forge.rules.model import tuning
from game.forge.rules.model.catalogue import ALL_CREATURES, ALL_PHASES, trait_in
from game.forge.rules.model.creatures import Act, Blow, KeeperPhase, Kind, Trait
from game.forge.rules.model.events import (
    BoardDealt,
    FoeActed,
    HeroFell,
    PhaseBegan,
    PhaseEnded,
    Silenced,
    TurnBegan,
)
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.state import Foe

BLOWS = get_args(Blow)
_HEXES: dict[Kind, Mark] = {"burn": "fire", "hide": "fog", "poison": "poison"}


def is_enraged(foe: Foe) -> bool:
    return foe.turn >= foe.rages_from


def phases_of(foe: Foe) -> tuple[KeeperPhase, ...]:
    return ALL_PHASES[foe.creature] if foe.phase else ()


def has_phase_to_come(foe: Foe) -> bool:
    return foe.phase < len(phases_of(foe))


def trait_of(foe: Foe) -> Trait:
    return trait_in(foe.creature, foe.phase, foe.is_unlocked)


def intent(foe: Foe, board: Board | None = None) -> tuple[Act, ...]:
    """Returns the foe's next turn in exact numbers. The page shows it, and the turn carries it out.

    It begins with the harm of any tiles that are left burning on the board.
    """
    pattern = (phases_of(foe)[foe.phase - 1] if foe.phase else ALL_CREATURES[foe.creature]).pattern
    return _in_numbers(pattern[(foe.turn - foe.phase_began) % len(pattern)], foe, board)


def answer(foe: Foe, board: Board | None = None) -> tuple[Act, ...]:
    """Returns the turn that a keeper takes in place of its intent, if its phase is broken now."""
    if not has_phase_to_come(foe):
        return ()
    return _in_numbers(phases_of(foe)[foe.phase - 1].answer, foe, board)


def threat(foe: Foe, board: Board | None = None) -> int:
    return _harm(intent(foe, board))


def answer_threat(foe: Foe, board: Board | None = None) -> int:
    return _harm(answer(foe, board))


def _harm(acts: tuple[Act, ...]) -> int:
    return sum(act.amount * act.hits for act in acts if act.kind in BLOWS)


def _in_numbers(acts: tuple[Act, ...], foe: Foe, board: Board | None) -> tuple[Act, ...]:
    if board and (fires := len(board.marked("fire"))):
        acts = (Act("scorch", tuning.SCORCH_PERCENT, fires), *acts)
    return tuple(Act(act.kind, _amount(act, foe), act.hits) for act in acts)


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


def open_battle(state: NextState) -> None:
    """An elite makes its opening move, which takes no turn."""
    acts = _in_numbers(ALL_CREATURES[state.foe.creature].opening, state.foe, None)
    for act in acts:
        _carry_out(state, act)
    state.hero = state.hero._replace(energy=state.hero.energy - _drained(acts))


def take_turn(state: NextState) -> None:
    acts = intent(state.foe, state.board)
    _make_move(state, acts)
    if state.hero.health:
        begin_turn(state, _drained(acts))


def break_phase(state: NextState) -> None:
    """The answer is the keeper's turn, so that the next phase never acts on an unseen intent."""
    foe, acts = state.foe, answer(state.foe, state.board)
    ended, coming = phases_of(foe)[foe.phase - 1 : foe.phase + 1]
    gold = min(tuning.MOST_BREAK_GOLD, 10 * state.overkill // foe.most_health)
    state.earn_for_spare_damage(gold)
    state.events.append(PhaseEnded(foe.creature, foe.phase, gold))
    health = max(1, foe.most_health * coming.health // ended.health)
    state.foe = foe._replace(
        creature=coming.form or foe.creature,
        health=health,
        most_health=health,
        phase=foe.phase + 1,
        phase_began=foe.turn + 1,
        rages_from=foe.rages_from - foe.phase_began + foe.turn + 1,
    )
    _make_move(state, acts)
    if state.hero.health:
        state.events.append(PhaseBegan(state.foe.creature, state.foe.phase))
        begin_turn(state, _drained(acts))


def _make_move(state: NextState, acts: tuple[Act, ...]) -> None:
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


def begin_turn(state: NextState, drained: int = 0) -> None:
    state.foe = state.foe._replace(is_unlocked=False)
    silence(state)
    hero = state.hero
    gained = tuning.TURN_ENERGY + hero.perk(Perk.TURN_ENERGY)
    energy = min(hero.most_energy, hero.energy + gained) - drained
    ward = hero.ward * hero.perk(Perk.WARD_KEPT_PERCENT) // 100
    state.hero = hero._replace(energy=energy, ward=ward)
    state.events.append(TurnBegan(energy))


def silence(state: NextState) -> None:
    """Silences the relics that the keeper's rule picks now, and frees all others."""
    hero, foe = state.hero, state.foe
    is_ruling = foe.phase and foe.health and not foe.is_unlocked
    picked = phases_of(foe)[foe.phase - 1].silences(hero.relics) if is_ruling else ()
    state.events += [Silenced(relic) for relic in picked if relic not in hero.silenced]
    state.hero = hero._replace(silenced=tuple(picked))


def _drained(acts: tuple[Act, ...]) -> int:
    return sum(act.amount for act in acts if act.kind == "drain")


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
    state.board = state.board.without(mark)
    state.scatter([mark] * count, state.fresh_rng(mark))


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
