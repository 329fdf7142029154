"""A round and a move give the next round, and the events that the page turns into feedback."""

from dataclasses import replace
from enum import Enum, auto

from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.tiles.row import Clear, Retrace, TileMove, Tiles
from game.core.words import Words
from game.vocabula.rules import hints
from game.vocabula.rules.dealing import tiles_for
from game.vocabula.rules.hints import Hint
from game.vocabula.rules.round import Outcome, Round
from game.vocabula.rules.scoring import Effort

LONGEST_WORD_MS = 600_000  # a word left open stops counting, long after its speed points are gone


class Press(Enum):
    SHUFFLE = auto()
    SKIP = auto()
    NEXT = auto()


class Event(Enum):
    DEALT = auto()
    PLACED = auto()
    RETURNED = auto()
    SHUFFLED = auto()
    LETTER_HINTED = auto()
    CLUE_SHOWN = auto()
    DEFINITION_SHOWN = auto()
    WRONG = auto()
    OTHER_WORD = auto()  # a wrong row that is a word, where only the listed one is right
    SOLVED = auto()
    SKIPPED = auto()
    FINISHED = auto()


Step = tuple[Round, list[Event]]


def play(state: Round, move: TileMove | Press | Hint, words: Words) -> Step:
    """A move that cannot be made changes nothing."""
    if move is Press.NEXT and state.phase == "card":
        return _next_word(state, words)
    if not state.is_solving:
        return state, []
    match move:
        case Press.SHUFFLE:
            return _shuffle(state, words)
        case Press.SKIP:
            return _skip(state)
        case Press.NEXT:
            return state, []
        case Hint():
            return _hint(state, move, words)
    return _move_tile(state, move, words)


def wait(state: Round, ms: int) -> Round:
    """Time counts only while a word is being solved."""
    if not state.is_solving or ms == 0:
        return state
    spent = min(state.effort.ms + ms, LONGEST_WORD_MS)
    return replace(state, effort=state.effort._replace(ms=spent))


def _move_tile(state: Round, move: TileMove, words: Words) -> Step:
    tiles = state.tiles.after(move)
    if tiles is state.tiles:
        return state, []
    if len(tiles.placed) < len(state.tiles.placed):
        took_back = state.effort.took_back or not isinstance(move, Retrace)
        effort = state.effort._replace(took_back=took_back)
        return replace(state, tiles=tiles, effort=effort), [Event.RETURNED]
    if not tiles.is_full:
        return replace(state, tiles=tiles), [Event.PLACED]
    if _is_right(state, tiles, words):
        return _solved(state, tiles), [Event.PLACED, Event.SOLVED]
    if state.deal.is_list and tiles.built in words.dictionary:  # a fair try, which costs nothing
        cleared = replace(state, tiles=tiles.after(Clear()), rejected=tiles)
        return cleared, [Event.WRONG, Event.OTHER_WORD]
    effort = state.effort._replace(wrong_rows=state.effort.wrong_rows + 1)
    reset = replace(state, tiles=tiles.after(Clear()), rejected=tiles, effort=effort, in_a_row=0)
    return reset, [Event.WRONG]


def _is_right(state: Round, tiles: Tiles, words: Words) -> bool:
    """A warm-up is a review, where the meaning calls for one word only. So does a list."""
    is_exact = state.is_warming_up or state.deal.is_list
    return tiles.built == tiles.word if is_exact else tiles.is_solved(words.dictionary)


def _solved(state: Round, tiles: Tiles) -> Round:
    in_a_row = 0 if state.is_warming_up else state.in_a_row + 1
    return _with_card(state, tiles, Outcome(tiles.built, state.effort, in_a_row))


def _skip(state: Round) -> Step:
    return _with_card(state, state.tiles.solution(), Outcome("", state.effort)), [Event.SKIPPED]


def _with_card(state: Round, tiles: Tiles, outcome: Outcome) -> Round:
    outcomes = (*state.outcomes, outcome)
    return replace(
        state,
        tiles=tiles,
        outcomes=outcomes,
        phase="card",
        in_a_row=outcome.in_a_row,
        rejected=None,
    )


def _shuffle(state: Round, words: Words) -> Step:
    rng = Rng.of(state.deal.seed, "shuffle", state.tiles.word, state.shuffles)
    tiles = jumble.shuffle(state.tiles, rng, words, ring=True)
    return replace(state, tiles=tiles, shuffles=state.shuffles + 1), [Event.SHUFFLED]


def _hint(state: Round, hint: Hint, words: Words) -> Step:
    if not (hints.is_offered(hint, state, words.pack) and hints.is_left(hint, state)):
        return state, []
    if hint is Hint.CLUE:
        return replace(state, effort=state.effort._replace(clue=True)), [Event.CLUE_SHOWN]
    if hint is Hint.DEFINITION:
        effort = state.effort._replace(definition=True)
        return replace(state, effort=effort), [Event.DEFINITION_SHOWN]
    tiles = state.tiles.reveal(state.tiles.slots_to_hint()[0])
    paid = replace(state, effort=state.effort._replace(letters=state.effort.letters + 1))
    if tiles.is_full and _is_right(state, tiles, words):
        return _solved(paid, tiles), [Event.LETTER_HINTED, Event.SOLVED]
    # The combo survives hints, so one that fills a wrong row only sends the rest back.
    tiles = tiles.after(Clear()) if tiles.is_full else tiles
    return replace(paid, tiles=tiles), [Event.LETTER_HINTED]


def _next_word(state: Round, words: Words) -> Step:
    if state.is_finished:
        return replace(state, phase="over"), [Event.FINISHED]
    tiles = tiles_for(state.deal, state.words[state.index + 1].word, words)
    return replace(state, tiles=tiles, phase="solving", effort=Effort(), shuffles=0), [Event.DEALT]
