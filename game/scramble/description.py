"""What the rest of the site knows of Scramble."""

from typing import Any

from game.core.saves.store import SaveKey
from game.ui.app import App
from game.ui.game import Game
from game.ui.router import Route
from game.ui.screen import Screen


def _open(app: App, route: Route) -> Screen:
    from game.scramble.screens.routes import open_route

    return open_route(app, route)


def _slots() -> tuple[SaveKey[Any], ...]:
    from game.scramble.rules.saves import SLOTS

    return SLOTS


SCRAMBLE = Game("scramble", "Scramble", ("daily", "scores", "list", "challenge"), _open, _slots)
