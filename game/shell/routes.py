"""The shell's routes. Each screen is imported only when it is opened."""

from game.ui.app import App
from game.ui.router import Opener, Route
from game.ui.screen import Screen


def _home(app: App, _: Route) -> Screen:
    from game.shell.home import Home

    return Home(app)


def _hub(app: App, route: Route) -> Screen:
    from game.shell.hub import Hub
    from game.ui.daily import requested_day

    return Hub(app, requested_day(route))


def _settings(app: App, _: Route) -> Screen:
    from game.shell.settings import SettingsScreen

    return SettingsScreen(app)


ROUTES: dict[str, Opener] = {
    "/": _home,
    "/daily": _hub,
    "/settings": _settings,
}
