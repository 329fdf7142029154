"""What Vocabula stores."""

from typing import Any

from game.core.play.saved_games import seats_slot
from game.core.saves.store import SaveKey
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.round import Round

ROUNDS = seats_slot("vocabula", "Vocabula", Round)
CHOICES = SaveKey("vocabula:choices", "Vocabula choices", Choices, Choices())

SLOTS: tuple[SaveKey[Any], ...] = (ROUNDS, CHOICES)
