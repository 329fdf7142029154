"""Which screen each of WordForge's routes opens."""

from game.core.play.saved_games import FREE_PLAY
from game.forge.screens.start import ChallengeStart, DailyStart, FreeStart
from game.ui.app import App
from game.ui.router import Route
from game.ui.screen import Screen


def open_route(app: App, route: Route) -> Screen:
    match route.path:
        case "/forge/daily":
            return DailyStart(app, route).or_resumed()
        case "/forge/challenge":
            return ChallengeStart(app, route).or_resumed()
    return FreeStart(app, FREE_PLAY).or_resumed()
