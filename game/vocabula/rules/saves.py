"""What Vocabula stores."""

from game.core.play.saved_games import SavedGames
from game.core.saves.keys import SaveKey
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.round import Round

ROUNDS = SavedGames("vocabula", "Vocabula", Round, trail=lambda it: (it.deal, *it.outcomes))
CHOICES = SaveKey("vocabula:choices", "Vocabula choices", Choices, Choices(), is_quiet=True)
