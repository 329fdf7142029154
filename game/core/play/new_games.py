"""A game says here how it deals a first state. The occasion decides which of the deals is made."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic

from game.core.lists.wordlists import WordList
from game.core.play.profile import Profile
from game.core.play.saved_games import State
from game.core.play.scorecards import Scorecard
from game.core.saves.store import Store
from game.core.words import Words


@dataclass(frozen=True)
class NewGames(Generic[State]):
    """A game gives the methods for the pages that its manifest names, and no others.

    Whatever else a deal needs, such as words from a service, is a further field of its subclass.
    """

    profile: Profile
    seed: int = 0
    proves_scores: ClassVar[bool] = False  # Its links hold the moves, which `replayed` plays.

    @property
    def store(self) -> Store:
        return self.profile.store

    @property
    def words(self) -> Words:
        return self.profile.words

    def free(self) -> State:
        """Deals the choices that the player has stored."""
        raise NotImplementedError

    def keep_choices_of(self, state: State) -> None:
        """Stores the choices that a free game was dealt with, so that the next one is like it."""

    def daily(self, day: int) -> State:
        raise NotImplementedError

    def from_list(self, word_list: WordList) -> State:
        raise NotImplementedError

    def list_in(self, state: State) -> WordList | None:
        """Gives the name and the words that a game was dealt from a list, if it was."""
        return None

    def challenge(self, code: str, day: int | None) -> State:
        """Deals a friend's game, with the score to beat. With a day, it is that day's daily."""
        raise NotImplementedError

    def holds_daily(self, code: str, day: int) -> bool:
        """Says whether a challenge is that day's puzzle. A bad code is a `LinkError`."""
        return False

    def challenge_code(self, state: State, score: int) -> str:
        """Writes a finished game as a challenge to beat a score. It may raise `LinkError`."""
        raise NotImplementedError

    def scorecard(self, state: State) -> Scorecard | None:
        """Sums a finished game up for a rival. With none, its link is nameless and has no reply."""
        return None

    def replayed(self, code: str) -> Iterator[Scorecard]:
        """Gives the card after each move of a link's game. It may raise `LinkError`."""
        raise NotImplementedError
