"""All that the runner asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from game.core.dailies.ranks import Crowns, TopScore
from game.core.learning.lessons import Lesson
from game.core.play.new_games import NewGames
from game.core.play.saved_games import SavedGames, State
from game.core.saves.keys import SaveKey
from game.core.saves.store import Store
from game.core.words import Words

Move = TypeVar("Move")
Event = TypeVar("Event")


class Rules(ABC, Generic[State, Move, Event]):
    saved: SavedGames[State]  # set on the class
    new_games: type[NewGames[State]] = NewGames
    other_keys: ClassVar[tuple[SaveKey[Any], ...]] = ()  # all else that the game stores

    def __init__(self, words: Words) -> None:
        self.words = words

    @property
    def daily(self) -> str:
        """Names the daily for which a state with a day counts."""
        return self.saved.daily

    @abstractmethod
    def step(self, state: State, ms: int, move: Move | None) -> tuple[State, list[Event]]:
        """Lets some time pass, and then makes the move if there is one.

        It is pure, and gives back the very state that it was given if nothing changes.
        """

    def describe(self, state: State) -> str:
        """Says on home how far a game has come, unless its manifest has `captions` for that."""
        return ""

    def alarm(self, state: State) -> int | None:
        """Says in how many milliseconds the game needs a step of time alone, if it ever does."""
        return None

    def lessons(self, state: State, events: list[Event]) -> Iterable[Lesson]:
        """Says what the step that gave this state and these events did to the player's words."""
        return ()

    def top_score(self, day: int) -> TopScore | None:
        """Gives what a day's daily is ranked against. With none, its scores have no rank."""
        return None

    def crowns(self, store: Store) -> Crowns:
        """Gives what the player has won beside the scores, if the game has such a prize."""
        return Crowns()

    def remember(self, store: Store, state: State) -> None:
        """Brings the game's other keys up to date with a state that is being saved."""

    def finish(self, store: Store, state: State, today: int) -> list[Event]:
        """Enters a game in its own tables, once, and gives any news of that as events."""
        return []
