"""The start, play and results screens of a game, as far as games have them in common."""

from typing import Protocol, TypeVar

from game.core.play.saved_games import GameState


class Round(GameState, Protocol):
    @property
    def is_over(self) -> bool:
        """A round is over once it is finished, and its last word has been shown too."""

    @property
    def to_beat(self) -> int | None:
        """In a challenge, this is the sender's score."""


State = TypeVar("State", bound=Round)
