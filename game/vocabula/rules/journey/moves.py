"""A puzzle and a move give the next puzzle, and the events that the page turns into feedback."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.tiles.row import Clear, Tap, TileMove, Tiles
from game.core.words import Words
from game.vocabula.rules.journey.ink import HINT_PRICE
from game.vocabula.rules.journey.puzzle import Puzzle

SHORTEST_WORD = 3


class Press(Enum):
    OFFER = auto()
    SHUFFLE = auto()
    GIVE_UP = auto()  # only a daily page, which must end for its score to count


class Buy(NamedTuple):
    """Asks for the next letter of a word. Pages share an inkwell, so the move brings it."""

    word: str
    ink: int


class Explain(NamedTuple):
    """Asks for the meaning of a word on a Sharp page."""

    word: str
    ink: int


Move = TileMove | Press | Buy | Explain


class Kind(Enum):
    PLACED = auto()
    RETURNED = auto()
    SHUFFLED = auto()
    FOUND = auto()
    BONUS = auto()
    COARSE = auto()  # a bonus word that counts, but is neither named nor cheered
    REPEATED = auto()
    TOO_SHORT = auto()
    NOT_A_WORD = auto()
    BOUGHT = auto()
    EXPLAINED = auto()
    TOO_LITTLE_INK = auto()
    FINISHED = auto()


class Event(NamedTuple):
    kind: Kind
    word: str = ""


Step = tuple[Puzzle, list[Event]]


def play(state: Puzzle, move: Move, words: Words) -> Step:
    """A move that cannot be made changes nothing. A full page of the book takes bonus words."""
    if state.is_finished and state.day is not None:
        return state, []
    match move:
        case Press.GIVE_UP:
            return _give_up(state)
        case Explain(word, ink):
            return _explain(state, word, ink)
        case Press.OFFER:
            return _offer(state, words)
        case Press.SHUFFLE:
            return _shuffle(state, words)
        case Buy(word, ink):
            return _buy(state, word, ink)
    tiles = _moved(state.tiles, move)
    if tiles is state.tiles:
        return state, []
    is_longer = len(tiles.placed) > len(state.tiles.placed)
    return replace(state, tiles=tiles), [Event(Kind.PLACED if is_longer else Kind.RETURNED)]


def _moved(tiles: Tiles, move: TileMove) -> Tiles:
    """A word of any length can have no gap, so a tile that goes back takes the later ones too."""
    if isinstance(move, Tap) and move.tile in tiles.placed:
        for tile in tiles.placed[tiles.placed.index(move.tile) :]:
            tiles = tiles.after(Tap(tile))
        return tiles
    return tiles.after(move)


def _offer(state: Puzzle, words: Words) -> Step:
    word = state.tiles.built
    if not word:
        return state, []
    cleared = replace(state, tiles=state.tiles.after(Clear()))
    named = "" if word in words.denied else word
    if word in state.found or word in state.bonus:
        return cleared, [Event(Kind.REPEATED, named)]
    if word in state.page.words:
        return _settle(state, replace(cleared, found=(*state.found, word)), [])
    if len(word) < SHORTEST_WORD:
        return cleared, [Event(Kind.TOO_SHORT, word)]
    if word in words.dictionary:
        event = Event(Kind.BONUS if named else Kind.COARSE, named)
        return replace(cleared, bonus=(*state.bonus, word)), [event]
    return cleared, [Event(Kind.NOT_A_WORD, named)]


def _shuffle(state: Puzzle, words: Words) -> Step:
    rng = Rng.of("journey", state.page.number, "shuffle", state.shuffles)
    tiles = jumble.shuffle(state.tiles.after(Clear()), rng, words, ring=True)
    return replace(state, tiles=tiles, shuffles=state.shuffles + 1), [Event(Kind.SHUFFLED)]


def _buy(state: Puzzle, word: str, ink: int) -> Step:
    shown = state.shown
    wanted = (each for each in state.page.placements if each.word == word)
    hidden = [cell for each in wanted for cell in each.letters if cell not in shown]
    if not hidden:
        return state, []
    if ink < HINT_PRICE:
        return state, [Event(Kind.TOO_LITTLE_INK)]
    paid = replace(state, bought=(*state.bought, hidden[0]))
    return _settle(state, paid, [Event(Kind.BOUGHT, word)])


def _explain(state: Puzzle, word: str, ink: int) -> Step:
    is_for_sale = state.is_sharp and word in state.page.words
    if not is_for_sale or word in state.found or word in state.explained:
        return state, []
    if ink < HINT_PRICE:
        return state, [Event(Kind.TOO_LITTLE_INK)]
    return replace(state, explained=(*state.explained, word)), [Event(Kind.EXPLAINED, word)]


def _give_up(state: Puzzle) -> Step:
    if state.day is None:
        return state, []
    missed = tuple(word for word in state.page.words if word not in state.found)
    return replace(state, missed=missed), [Event(Kind.FINISHED, state.page.spine)]


def _settle(before: Puzzle, after: Puzzle, events: list[Event]) -> Step:
    after = after.with_shown_words()
    events += [Event(Kind.FOUND, word) for word in after.found if word not in before.found]
    if after.is_finished:
        events.append(Event(Kind.FINISHED, after.page.spine))
    return after, events
