"""What Journey stores."""

from dataclasses import dataclass

from game.core.play.saved_games import SavedGames
from game.core.saves.codec import Count
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, unchanged
from game.core.saves.merging import Joined
from game.vocabula.rules.journey import progress
from game.vocabula.rules.journey.progress import Progress
from game.vocabula.rules.journey.puzzle import Puzzle


@dataclass(frozen=True)
class Choices:
    is_sharp: bool = False
    bookmark: Count = 0  # the page that the player's own way through the book came to last


PUZZLES = SavedGames(
    "vocabula",
    "Journey",
    Puzzle,
    unchanged,
    mode="journey",
    trail=lambda puzzle: (puzzle.page,),
    merge=Entries(Joined(Puzzle.joined_with), by_time=True),
)
PROGRESS = SaveKey(
    "vocabula:journey:progress",
    "Journey stars and ink",
    Progress,
    Progress(),
    progress.merge,
    migrations=(unchanged,),
)
CHOICES = SaveKey("vocabula:journey:choices", "Journey choices", Choices, Choices(), is_quiet=True)
