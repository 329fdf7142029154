"""A dictation on a projector is a row of steps, which the teacher walks forward and back."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from game.study.rules.cards import Card, blanked_exactly


class Step(NamedTuple):
    """The steps are: the start, each word, pens down, and each answer."""

    position: int
    words: int

    @classmethod
    def at(cls, text: str, words: int) -> Self:
        """An address keeps the position, so that a reload goes on from there."""
        is_number = text.isascii() and text.isdigit() and len(text) < 6
        return cls(0, words).moved(int(text) if is_number else 0)

    def moved(self, by: int) -> Self:
        return self._replace(position=min(max(0, self.position + by), 2 * self.words + 1))

    @property
    def phase(self) -> Literal["start", "word", "answers"]:
        if self.position == 0:
            return "start"
        return "word" if self.position <= self.words else "answers"

    @property
    def revealed(self) -> int:
        return max(0, self.position - self.words - 1)

    @property
    def way_on(self) -> str:
        """Names the next step, or is empty at the end."""
        if self.position == self.words:
            return "Pens down"
        if self.phase != "answers":
            return "Next word"
        return f"Show answer {self.revealed + 1}" if self.revealed < self.words else ""


def on_the_wall(card: Card, cards: Sequence[Card]) -> str:
    """A word's sentence or meaning is projected with every word of the list blanked."""
    text = card.blanked_example or card.clue
    for other in cards:
        text = blanked_exactly(other.written, text)
    return text
