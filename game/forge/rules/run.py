"""A whole run: how it starts, which moves each phase allows, and how it is played again."""

from collections.abc import Callable, Iterator

from game.forge.rules import battle, camp, foes, tuning
from game.forge.rules.dealer import Dealer
from game.forge.rules.events import Event
from game.forge.rules.grid import CELLS, Board
from game.forge.rules.moves import CASTS, Move, Verb, allow, read_moves
from game.forge.rules.next_state import NextState
from game.forge.rules.state import Battle, Camp, Hero, Phase, Run, Setup, Tally

_TAKES_PICKS = (*CASTS.values(), Verb.BUY_RELIC, Verb.TAKE_RELIC)


def start(setup: Setup, dealer: Dealer) -> Run:
    chosen = (setup.starting_relic,) if setup.starting_relic else ()
    relics = tuple(dict.fromkeys(tuning.DIFFICULTIES[setup.difficulty].gifts + chosen))
    hero = Hero(tuning.HERO_HEALTH, tuning.HERO_HEALTH, tuning.BASE_DAMAGE, relics)
    first = Battle(floor=1, wave=1)
    foe = foes.summon(foes.creature_for(setup, first), setup, first)
    undealt = Run(setup, "", "battle", hero, foe, Board("a" * len(CELLS)), first, Camp(), Tally())
    state = NextState(undealt, dealer)
    battle.begin(state, first.floor, first.wave)
    return state.finished("")


def play(run: Run, move: Move, dealer: Dealer) -> tuple[Run, list[Event]]:
    """Raises `IllegalMoveError`, with the reason, for a move that cannot be made."""
    rules = _RULES.get(run.phase, {})
    allow(move.verb in rules, "That cannot be done now.")
    allow(move.verb in _TAKES_PICKS or not move.picks, "That is not a move.")
    state = NextState(run, dealer)
    rules[move.verb](state, move)
    return state.finished(move.notation), state.events


def replay(setup: Setup, moves: str, dealer: Dealer) -> Iterator[tuple[Run, list[Event]]]:
    """The opening state, then the state after each move."""
    step: tuple[Run, list[Event]] = (start(setup, dealer), [])
    yield step
    for move in read_moves(moves):
        step = play(step[0], move, dealer)
        yield step


def _leave_spoils(state: NextState, _: Move) -> None:
    floor, wave = state.battle.floor, state.battle.wave
    if wave < tuning.WAVES:
        battle.begin(state, floor, wave + 1)
    else:
        camp.pitch(state)


def _leave_camp(state: NextState, _: Move) -> None:
    allow(not state.camp.in_chest, "Take a relic from the open chest first.")
    state.camp = Camp()
    battle.begin(state, state.battle.floor + 1, wave=1)


_RULES: dict[Phase, dict[Verb, Callable[[NextState, Move], None]]] = {
    "battle": {
        **dict.fromkeys(CASTS.values(), battle.cast),
        Verb.SCRAMBLE: battle.scramble,
        Verb.USE_KEY: battle.use_key,
        Verb.END_TURN: battle.end_turn,
    },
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
}
