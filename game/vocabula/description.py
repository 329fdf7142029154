"""What the rest of the site knows of Vocabula."""

from typing import Any

from game.core.saves.store import SaveKey
from game.ui.app import App
from game.ui.game import Game
from game.ui.router import Route
from game.ui.screen import Screen


def _open(app: App, route: Route) -> Screen:
    from game.vocabula.screens.routes import open_route

    return open_route(app, route)


def _slots() -> tuple[SaveKey[Any], ...]:
    from game.vocabula.rules.saves import SLOTS

    return SLOTS


VOCABULA = Game("vocabula", "Vocabula", ("daily", "list", "challenge"), _open, _slots)
