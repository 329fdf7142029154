"""Home's list of the unfinished games that no cover or daily leads to."""

from collections.abc import Iterator

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.log import log_key
from game.core.play.addresses import daily_route, saved_game_route
from game.core.play.manifest import DailyPuzzle, Manifest
from game.core.play.saved_games import FREE_PLAY, daily_name, unfinished_key_name
from game.core.saves.routes import Route
from game.ui.app import App


def show(app: App, panel: Element) -> None:
    # A game that has never been played need not be imported.
    played = [game for game in app.games if app.store.holds(unfinished_key_name(game.name))]
    rows = [row for game in played for row in _rows(app, game)]
    others = (daily for game in app.games for daily in game.other_dailies)
    begun = [daily for daily in others if app.store.holds(log_key(daily.name).name)]
    rows += [row for daily in begun for row in _days(app, daily)]
    panel.show(bool(rows))
    panel.find("ul").set_children(*rows)


def _rows(app: App, game: Manifest) -> Iterator[Element]:
    rules = game.load_rules()(app.words)
    for name, state in rules.saved.unfinished(app.store).items():
        if name not in (FREE_PLAY, daily_name(clock.today())):
            yield _row(game, saved_game_route(game.name, name), rules.describe(state))


def _days(app: App, daily: DailyPuzzle) -> Iterator[Element]:
    rules, today = daily.load_rules()(app.words), clock.today()
    for state in rules.saved.unfinished(app.store).values():
        if state.day != today:
            yield _row(daily, daily_route(daily.name, state.day, today), rules.describe(state))


def _row(game: Manifest | DailyPuzzle, route: Route, about: str) -> Element:
    row = dom.clone("unfinished-game", initial=game.title[0], game=game.title, about=about)
    row.find("a").set_attribute("href", route.fragment)
    row.part("initial").set_class(f"cover-{game.name}")
    return row
