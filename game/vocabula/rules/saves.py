"""What Vocabula stores."""

from typing import Any

from game.core.seats import seats_slot
from game.core.store import Slot
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.round import Round

ROUNDS = seats_slot("vocabula", "Vocabula", Round)
CHOICES = Slot("vocabula:choices", "Vocabula choices", Choices, Choices())

SLOTS: tuple[Slot[Any], ...] = (ROUNDS, CHOICES)
