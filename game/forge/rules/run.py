"""A whole run: how it starts, which moves each phase allows, and how it is played again."""

from collections.abc import Iterator

from game.forge.rules import battle, classic
from game.forge.rules.dealer import Dealer
from game.forge.rules.events import Event
from game.forge.rules.expedition import rulebook as expedition
from game.forge.rules.floors import KEEPERS
from game.forge.rules.grid import CELLS, Board
from game.forge.rules.moves import CASTS, Move, Verb, allow, is_well_formed, read_moves
from game.forge.rules.next_state import NextState, Rulebook
from game.forge.rules.state import Battle, Camp, Foe, Room, Run, Setup, Tally, Trail

_TAKES_LETTERS = (*CASTS.values(), Verb.USE_INK, Verb.ANSWER)
_TAKES_PICKS = (
    *(*CASTS.values(), Verb.USE_INK, Verb.BUY_INK, Verb.ENTER, Verb.CHOOSE),
    *(Verb.BUY_RELIC, Verb.TAKE_RELIC, Verb.SELL_RELIC, Verb.IMPROVE),
)


def start(setup: Setup, dealer: Dealer) -> Run:
    rulebook = _rulebook(setup)
    # The foe, the board and the room stand in until the rulebook has set out.
    foe, board = Foe(KEEPERS[0], 1, 1, 1), Board("a" * len(CELLS))
    trail = Trail(Room("lesser"), lanes=()) if setup.is_expedition else None
    hero, first = rulebook.hero(setup), Battle(floor=1, wave=1)
    undealt = Run(setup, "", "battle", hero, foe, board, first, Camp(), Tally(), trail)
    state = NextState(undealt, dealer)
    rulebook.set_out(state)
    return state.finished("")


def play(run: Run, move: Move, dealer: Dealer) -> tuple[Run, list[Event]]:
    """Raises `IllegalMoveError`, with the reason, for a move that cannot be made."""
    rulebook = _rulebook(run.setup)
    rules = rulebook.moves.get(run.phase, {})
    allow(move.verb in rules, "That cannot be done now.")
    allow(move.verb in _TAKES_PICKS or not move.picks, "That is not a move.")
    allow(move.verb in _TAKES_LETTERS or not move.letters, "That is not a move.")
    allow(is_well_formed(move), "That is not a move.")
    state = NextState(run, dealer)
    rules[move.verb](state, move)
    if state.phase == "battle" and state.foe.health == 0:
        battle.fell_foe(state, rulebook.summon)
        if state.foe.health == 0:
            rulebook.take_spoils(state)
    return state.finished(move.notation), state.events


def replay(setup: Setup, moves: str, dealer: Dealer) -> Iterator[tuple[Run, list[Event]]]:
    """The opening state, then the state after each move."""
    step: tuple[Run, list[Event]] = (start(setup, dealer), [])
    yield step
    for move in read_moves(moves):
        step = play(step[0], move, dealer)
        yield step


def _rulebook(setup: Setup) -> Rulebook:
    return expedition.RULEBOOK if setup.is_expedition else classic.RULEBOOK
