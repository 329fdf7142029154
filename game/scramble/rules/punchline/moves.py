"""A punchline and a move give the next punchline. It knows nothing of the round before it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

from game.core.dailies.days import Day
from game.core.rng import Rng, Seed
from game.core.saves.codec import Count, require
from game.core.tiles import jumble
from game.core.tiles.row import TileMove, Tiles
from game.core.words import Words
from game.scramble.rules.punchline.riddles import Riddle


@dataclass(frozen=True)
class Punchline:
    riddle: Riddle
    seed: Seed
    tiles: Tiles
    phase: Literal["solving", "solved", "shown"] = "solving"
    shuffles: Count = 0
    ends_daily: Day | None = None

    def __post_init__(self) -> None:
        require(self.tiles.word == "".join(self.riddle.words), "has the tiles of another riddle")

    @property
    def is_finished(self) -> bool:
        return self.phase != "solving"

    @property
    def is_solved(self) -> bool:
        return self.phase == "solved"

    @property
    def is_wrong(self) -> bool:
        """A wrong row stays where it is, since most of a long answer may be right."""
        return self.tiles.is_full and not self.is_finished

    @property
    def hints_left(self) -> int:
        return len(self.tiles.word) // 2 - len(self.tiles.hinted)

    @property
    def score(self) -> int:
        """A punchline earns a crown, and no points."""
        return 0

    @property
    def day(self) -> None:
        """A daily has been counted before its punchline begins."""


class Press(Enum):
    SHUFFLE = auto()
    HINT = auto()
    GIVE_UP = auto()


class Event(Enum):
    PLACED = auto()
    RETURNED = auto()
    SHUFFLED = auto()
    HINTED = auto()
    WRONG = auto()
    SOLVED = auto()
    SHOWN = auto()


Move = TileMove | Press
Step = tuple[Punchline, list[Event]]


def begin(riddle: Riddle, seed: int, words: Words, ends_daily: int | None = None) -> Punchline:
    tiles = jumble.deal("".join(riddle.words), Rng.of(seed, "punchline"), words)
    return Punchline(riddle, seed, tiles, ends_daily=ends_daily)


def play(state: Punchline, move: Move, words: Words) -> Step:
    """A move that cannot be made changes nothing. A full row is checked unasked."""
    tiles = state.tiles
    if state.is_finished:
        return state, []
    match move:
        case Press.GIVE_UP:
            return replace(state, tiles=tiles.solution(), phase="shown"), [Event.SHOWN]
        case Press.SHUFFLE:
            tiles = jumble.shuffle(tiles, Rng.of(state.seed, "punchline", state.shuffles), words)
            return replace(state, tiles=tiles, shuffles=state.shuffles + 1), [Event.SHUFFLED]
        case Press.HINT:
            if state.hints_left <= 0:
                return state, []
            return _checked(state, tiles.reveal(tiles.slots_to_hint()[0]), Event.HINTED)
    if (moved := tiles.after(move)) is tiles:
        return state, []
    is_longer = len(moved.placed) > len(tiles.placed)
    return _checked(state, moved, Event.PLACED if is_longer else Event.RETURNED)


def _checked(state: Punchline, tiles: Tiles, event: Event) -> Step:
    if tiles.built == tiles.word:
        return replace(state, tiles=tiles, phase="solved"), [event, Event.SOLVED]
    return replace(state, tiles=tiles), [event, Event.WRONG] if tiles.is_full else [event]
