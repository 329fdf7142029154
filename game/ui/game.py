"""All that the rest of the site knows of a game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.learning.lexicon import Source
from game.core.saves.store import SaveKey
from game.ui.router import Opener


class Game(NamedTuple):
    """`open` and `slots` import the game when they are called, so that start-up need not."""

    name: Source  # also names its routes and its `DailyLog`
    title: str
    pages: tuple[str, ...]  # routes below its own: "daily" is `#/scramble/daily`
    open: Opener
    slots: Callable[[], tuple[SaveKey[Any], ...]]  # what it stores, for import to check and merge

    @property
    def routes(self) -> dict[str, Opener]:
        paths = (f"/{self.name}", *(f"/{self.name}/{page}" for page in self.pages))
        return dict.fromkeys(paths, self.open)
