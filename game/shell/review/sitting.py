"""A sitting of reviews: each word is spelled from its meaning, and graded by how that went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated

from game.core.learning.lessons import Lesson, Reviewed
from game.core.learning.repetition import SITTING, Grade, grade
from game.core.play.rules import Rules
from game.core.play.saved_games import SavedGames
from game.core.rng import Rng, Seed
from game.core.saves.codec import Count, require
from game.core.tiles import jumble
from game.core.tiles.row import Clear, TileMove, Tiles
from game.core.words import Words
from game.core.words.letters import Word

WRONG_MS = 700  # for which a wrong row stays in sight
LONGEST_WORD_MS = 600_000


class Press(Enum):
    SHUFFLE = auto()
    HINT = auto()
    SKIP = auto()
    NEXT = auto()
    END = auto()


class Event(Enum):
    DEALT = auto()
    MOVED = auto()
    SHUFFLED = auto()
    HINTED = auto()
    WRONG = auto()
    SOLVED = auto()
    SKIPPED = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class Sitting:
    seed: Seed
    words: Annotated[tuple[Word, ...], range(1, SITTING + 1)]
    tiles: Tiles
    index: Count = 0
    wrong_rows: Count = 0  # of this word
    grades: tuple[Grade, ...] = ()
    word_ms: Count = 0
    is_ended: bool = False

    def __post_init__(self) -> None:
        require(
            self.words[self.index : self.index + 1] == (self.tiles.word,)
            and len(self.grades) - self.index in (0, 1),
            "has tiles or grades that do not match its words",
        )

    @property
    def is_finished(self) -> bool:
        return self.is_ended or len(self.grades) == len(self.words)

    @property
    def score(self) -> int:
        return sum(given is not Grade.AGAIN for given in self.grades)

    @property
    def day(self) -> None:
        return None

    @property
    def is_graded(self) -> bool:
        return len(self.grades) > self.index

    @property
    def is_wrong(self) -> bool:
        return self.tiles.is_full and not self.is_graded

    @property
    def can_hint(self) -> bool:
        return not self.is_graded and len(self.tiles.hinted) < len(self.tiles.word) // 2


class Review(Rules[Sitting, Press | TileMove, Event]):
    saved = SavedGames("review", "review", Sitting)

    def step(
        self, state: Sitting, ms: int, move: Press | TileMove | None
    ) -> tuple[Sitting, list[Event]]:
        if ms and not state.is_graded:
            state = replace(state, word_ms=min(state.word_ms + ms, LONGEST_WORD_MS))
        if move is None and not state.is_wrong:
            return state, []
        state, event = play(state, Clear() if move is None else move, self.words, state.word_ms)
        return state, [event] if event else []

    def alarm(self, state: Sitting) -> int | None:
        return WRONG_MS if state.is_wrong else None

    def describe(self, state: Sitting) -> str:
        return f"Word {state.index + 1} of {len(state.words)}"

    def lessons(self, state: Sitting, events: list[Event]) -> Iterator[Lesson]:
        if Event.SOLVED in events or Event.SKIPPED in events:
            yield Reviewed(state.tiles.word, state.grades[-1])


def begin(due: Sequence[str], seed: int, words: Words) -> Sitting:
    """Takes the first that are due, in an order that is no clue to any of them."""
    chosen = tuple(Rng.of(seed, "order").shuffled(due[:SITTING]))
    return Sitting(seed, chosen, _deal(chosen[0], seed, words))


def play(
    sitting: Sitting, move: Press | TileMove, words: Words, ms: int | None = None
) -> tuple[Sitting, Event | None]:
    """`ms` is the time spent on this word, if that is known."""
    if move is Press.END:
        return replace(sitting, is_ended=True), Event.FINISHED
    if sitting.is_graded:
        return _next(sitting, words) if move is Press.NEXT else (sitting, None)
    tiles = sitting.tiles.after(Clear()) if sitting.is_wrong else sitting.tiles
    match move:
        case Press.SKIP:
            return _graded(sitting, tiles.solution(), Grade.AGAIN), Event.SKIPPED
        case Press.SHUFFLE:
            rng = Rng.of(sitting.seed, "shuffle", *tiles.rack)
            tiles, event = jumble.shuffle(tiles, rng, words, ring=True), Event.SHUFFLED
        case Press.HINT if sitting.can_hint and (slots := tiles.slots_to_hint()):
            tiles, event = tiles.reveal(slots[0]), Event.HINTED
        case Press():
            return sitting, None
        case _:
            tiles, event = tiles.after(move), Event.MOVED
    return (sitting, None) if tiles is sitting.tiles else _checked(sitting, tiles, event, ms)


def _checked(sitting: Sitting, tiles: Tiles, event: Event, ms: int | None) -> tuple[Sitting, Event]:
    """The meaning names one word, so another of the same letters is wrong here."""
    if not tiles.is_full:
        return replace(sitting, tiles=tiles), event
    if tiles.built != tiles.word:
        return replace(sitting, tiles=tiles, wrong_rows=sitting.wrong_rows + 1), Event.WRONG
    slips = sitting.wrong_rows + len(tiles.hinted)
    return _graded(sitting, tiles, grade(tiles.word, solved=True, slips=slips, ms=ms)), Event.SOLVED


def _graded(sitting: Sitting, tiles: Tiles, given: Grade) -> Sitting:
    return replace(sitting, tiles=tiles, grades=(*sitting.grades, given))


def _next(sitting: Sitting, words: Words) -> tuple[Sitting, Event]:
    index = sitting.index + 1
    if index == len(sitting.words):
        return sitting, Event.FINISHED
    tiles = _deal(sitting.words[index], sitting.seed, words)
    return replace(sitting, index=index, tiles=tiles, wrong_rows=0, word_ms=0), Event.DEALT


def _deal(word: str, seed: int, words: Words) -> Tiles:
    return jumble.deal(word, Rng.of(seed, "deal", word), words, ring=True)
