"""The shell's routes. Each screen is imported only when it is opened."""

from game.ui.app import App
from game.ui.router import Opener, Route
from game.ui.screen import Screen


def _home(app: App, _: Route) -> Screen:
    from game.shell.home import Home

    return Home(app)


ROUTES: dict[str, Opener] = {
    "/": _home,
}
