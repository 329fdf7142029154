"""A party as it stands, and what can be read from it."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.lists.entries import fits_tiles
from game.core.rng import Seed
from game.core.saves.codec import require
from game.scramble.rules.choices import Category
from game.scramble.rules.party.table import Seat, Seats
from game.scramble.rules.punchline.moves import Punchline
from game.scramble.rules.punchline.riddles import Riddle
from game.scramble.rules.round import Round

Points = Annotated[int, range(100)]
# The device changes hands at "ready", before a word, and at "offer", before a steal.
Phase = Literal["ready", "turn", "offer", "steal", "punchline", "over"]


class PartyWord(NamedTuple):
    word: Annotated[str, fits_tiles]
    category: Category


class Fate(NamedTuple):
    """A word was solved by the player whose turn it was, or stolen by the next, or neither."""

    points: Points = 0
    stolen_for: Points = 0


@dataclass(frozen=True)
class Party:
    seats: Seats
    seed: Seed
    words: Annotated[tuple[PartyWord, ...], range(1, 100)]  # in the order of the turns
    untimed: bool = False
    fates: tuple[Fate, ...] = ()
    phase: Phase = "ready"
    turn: Round | None = None  # A turn or a steal is a round of one word.
    riddle: Riddle | None = None
    punchline: Punchline | None = None

    def __post_init__(self) -> None:
        is_on_tiles = self.phase in ("turn", "steal")
        require(is_on_tiles == (self.turn is not None), "has tiles out of turn")
        left = len(self.words) - len(self.fates)
        require(left >= (1 if is_on_tiles or self.phase == "offer" else 0), "has run out of words")
        require(self.phase != "punchline" or self.punchline is not None, "has lost its punchline")

    @property
    def is_finished(self) -> bool:
        return self.phase == "over"

    is_over = is_finished

    @property
    def has_words_left(self) -> bool:
        return len(self.fates) < len(self.words)

    @property
    def lap(self) -> int:
        """In each lap, counted from 1, everyone has one turn."""
        return len(self.fates) // len(self.seats) + 1

    @property
    def laps(self) -> int:
        return len(self.words) // len(self.seats)

    def seat_for(self, turn: int) -> Seat:
        return self.seats[turn % len(self.seats)]

    @property
    def owner(self) -> Seat:
        """The word in play was dealt to this seat."""
        return self.seat_for(len(self.fates))

    @property
    def place(self) -> int:
        """Says which seat has the device, or is to take it next."""
        is_stealing = self.phase in ("offer", "steal")
        return (len(self.fates) + (1 if is_stealing else 0)) % len(self.seats)

    @property
    def player(self) -> Seat:
        return self.seats[self.place]

    @property
    def scores(self) -> list[int]:
        """Gives each seat's points, with those of a word that is still on show."""
        scores = [0] * len(self.seats)
        for turn, fate in enumerate(self.fates):
            scores[turn % len(scores)] += fate.points
            scores[(turn + 1) % len(scores)] += fate.stolen_for
        scores[self.place] += self.turn.score if self.turn else 0
        return scores

    @property
    def score(self) -> int:
        return max(self.scores)

    @property
    def day(self) -> None:
        """A party is never a daily."""

    @property
    def to_beat(self) -> None:
        """A party is never a challenge."""
