"""Which screen each of Scramble's routes opens."""

from game.core.play.saved_games import FREE_PLAY
from game.scramble.screens.scores import HighScores
from game.scramble.screens.start import ChallengeStart, DailyStart, FreeStart, ListStart
from game.ui.app import App
from game.ui.router import Route
from game.ui.screen import Screen


def open_route(app: App, route: Route) -> Screen:
    match route.path:
        case "/scramble/scores":
            return HighScores(app)
        case "/scramble/daily":
            return DailyStart(app, route).or_resumed()
        case "/scramble/list":
            return ListStart(app, route).or_resumed()
        case "/scramble/challenge":
            return ChallengeStart(app, route).or_resumed()
    return FreeStart(app, FREE_PLAY).or_resumed()
