"""Which screen each of Vocabula's routes opens."""

from game.core.play.saved_games import FREE_PLAY
from game.ui.app import App
from game.ui.router import Route
from game.ui.screen import Screen
from game.vocabula.screens.free_start import FreeStart
from game.vocabula.screens.start import ChallengeStart, DailyStart, ListStart


def open_route(app: App, route: Route) -> Screen:
    match route.path:
        case "/vocabula/daily":
            return DailyStart(app, route).or_resumed()
        case "/vocabula/list":
            return ListStart(app, route).or_resumed()
        case "/vocabula/challenge":
            return ChallengeStart(app, route).or_resumed()
    return FreeStart(app, FREE_PLAY).or_resumed()
