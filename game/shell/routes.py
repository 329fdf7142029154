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


def _lexicon(app: App, _: Route) -> Screen:
    from game.shell.lexicon.screen import LexiconScreen

    return LexiconScreen(app)


def _review(app: App, _: Route) -> Screen:
    from game.shell.review.overview import open_review

    return open_review(app)


def _lists(app: App, route: Route) -> Screen:
    from game.shell.lists.routes import open_route

    return open_route(app, route)


ROUTES: dict[str, Opener] = {
    "/": _home,
    "/daily": _hub,
    "/lexicon": _lexicon,
    "/review": _review,
    **dict.fromkeys(("/lists", "/lists/edit", "/lists/view", "/lists/worksheet"), _lists),
    "/settings": _settings,
}
