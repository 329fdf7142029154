"""All that the rest of the site knows of a game. The build reads it too, so it needs no browser."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from game.core.words.schedule import Pool


class DailyPuzzle(NamedTuple):
    """Home, the hub, the calendar and the statistics show each daily alike."""

    # It names the daily's log. "GAME" is played at `#/GAME/daily`, and "GAME-PAGE" at that page.
    name: str
    title: str
    colour: str
    rules: str  # within the game's folder. Their saved games have PAGE as their `mode`.

    @property
    def game(self) -> str:
        return self.name.partition("-")[0]

    def load_rules(self) -> Any:
        return resolve(f"game.{self.game}.{self.rules}")


class Manifest(NamedTuple):
    """Code is named, as `module:Class` within the game's folder, and imported on first use."""

    name: str  # of its folder, its routes and its save keys
    title: str
    tagline: str  # on its cover, under the picture in `templates/cover.part` if there is one
    colour: str  # a light one, for its marks in the calendar
    rules: str  # its `Rules`, which also name all that it stores
    # By page: "" opens at `#/NAME`, "daily" at `#/NAME/daily`, and "/review" at `#/review`.
    screens: Mapping[str, str]
    other_rules: tuple[str, ...] = ()  # of modes with saved games of their own kind
    daily_pools: tuple[Pool, ...] = ()  # of the pack's words, in the order that its daily deals
    other_dailies: tuple[DailyPuzzle, ...] = ()  # beside the one on its "daily" page
    # What home says of a game under way, by its `:seats` key. With none, home loads the rules.
    captions: Mapping[str, str] = {}
    after_daily: str = ""  # What home says of anything that today's finished daily has left to do.

    @property
    def has_daily(self) -> bool:
        return "daily" in self.screens

    @property
    def routes(self) -> dict[str, str]:
        return {self._path(page): f"game.{self.name}.{it}" for page, it in self.screens.items()}

    def load_rules(self) -> Any:
        return resolve(f"game.{self.name}.{self.rules}")

    def load_screen(self, page: str) -> Any:
        return resolve(f"game.{self.name}.{self.screens[page]}")

    def load_all_rules(self) -> list[Any]:
        return [resolve(f"game.{self.name}.{each}") for each in (self.rules, *self.other_rules)]

    def _path(self, page: str) -> str:
        return page if page.startswith("/") else f"/{self.name}/{page}".rstrip("/")


def manifest_of(game: str) -> Manifest:
    manifest: Manifest = resolve(f"game.{game}.manifest:MANIFEST")
    return manifest


def dailies_of(games: Sequence[Manifest]) -> list[DailyPuzzle]:
    """Each game's own daily comes first, in the order of the games, and then any others."""
    own = [DailyPuzzle(it.name, it.title, it.colour, it.rules) for it in games if it.has_daily]
    return own + [daily for game in games for daily in game.other_dailies]


def daily_path(name: str) -> str:
    """Says where the daily of this name is played.

    >>> daily_path("vocabula"), daily_path("vocabula-page")
    ('/vocabula/daily', '/vocabula/page')
    """
    game, _, page = name.partition("-")
    return f"/{game}/{page or 'daily'}"


def resolve(reference: str) -> Any:
    module, _, name = reference.partition(":")
    return getattr(import_module(module), name)
