"""What Scramble stores."""

from typing import Any

from game.core.play.saved_games import seats_slot
from game.core.saves.store import SaveKey
from game.scramble.rules import scores
from game.scramble.rules.choices import Choices
from game.scramble.rules.round import Round
from game.scramble.rules.scores import Tables

ROUNDS = seats_slot("scramble", "Scramble", Round)
CHOICES = SaveKey("scramble:choices", "Scramble choices", Choices, Choices())
SCORES: SaveKey[Tables] = SaveKey(
    "scramble:scores", "Scramble high scores", Tables, {}, scores.merge
)
RECENT: SaveKey[tuple[str, ...]] = SaveKey(
    "scramble:recent", "recent Scramble words", tuple[str, ...], ()
)

SLOTS: tuple[SaveKey[Any], ...] = (ROUNDS, CHOICES, SCORES, RECENT)
