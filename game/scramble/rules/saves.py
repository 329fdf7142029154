"""What Scramble stores."""

from game.core.play.saved_games import SavedGames
from game.core.saves.keys import SaveKey, unchanged
from game.scramble.rules import scores
from game.scramble.rules.choices import Choices
from game.scramble.rules.round import Round
from game.scramble.rules.scores import Tables


def _trail(state: Round) -> tuple[object, ...]:
    return (state.deal.seed, state.deal.words), *state.outcomes


ROUNDS = SavedGames("scramble", "Scramble", Round, unchanged, trail=_trail)
CHOICES = SaveKey("scramble:choices", "Scramble choices", Choices, Choices(), is_quiet=True)
SCORES: SaveKey[Tables] = SaveKey(
    "scramble:scores", "Scramble high scores", Tables, {}, scores.merge
)
RECENT: SaveKey[tuple[str, ...]] = SaveKey(
    "scramble:recent", "recent Scramble words", tuple[str, ...], (), is_quiet=True
)
