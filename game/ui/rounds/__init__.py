"""The three screens of a round of words, as far as Scramble and Vocabula have them in common."""

from typing import Protocol, TypeVar


class Round(Protocol):
    @property
    def is_over(self) -> bool: ...

    @property
    def score(self) -> int: ...

    @property
    def day(self) -> int | None:
        """Of a daily."""

    @property
    def to_beat(self) -> int | None:
        """The sender's score, in a challenge."""


State = TypeVar("State", bound=Round)
