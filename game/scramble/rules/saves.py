"""What Scramble stores."""

from typing import Any

from game.core.seats import seats_slot
from game.core.store import Slot
from game.scramble.rules import scores
from game.scramble.rules.choices import Choices
from game.scramble.rules.round import Round
from game.scramble.rules.scores import Tables

ROUNDS = seats_slot("scramble", "Scramble", Round)
CHOICES = Slot("scramble:choices", "Scramble choices", Choices, Choices())
SCORES: Slot[Tables] = Slot("scramble:scores", "Scramble high scores", Tables, {}, scores.merge)
RECENT: Slot[tuple[str, ...]] = Slot(
    "scramble:recent", "recent Scramble words", tuple[str, ...], ()
)

SLOTS: tuple[Slot[Any], ...] = (ROUNDS, CHOICES, SCORES, RECENT)
