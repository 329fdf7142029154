"""Home's list of the unfinished games that no cover or daily leads to."""

from collections.abc import Iterator

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.play.addresses import saved_game_route
from game.core.play.manifest import Manifest
from game.core.play.saved_games import FREE_PLAY, daily_name, unfinished_key_name
from game.ui.app import App


def show(app: App, panel: Element) -> None:
    stored = app.store.names()  # A game that has never been played need not be imported.
    played = [game for game in app.games if unfinished_key_name(game.name) in stored]
    rows = [row for game in played for row in _rows(app, game)]
    panel.show(bool(rows))
    panel.find("ul").set_children(*rows)


def _rows(app: App, game: Manifest) -> Iterator[Element]:
    rules = game.load_rules()(app.words)
    for name, state in rules.saved.unfinished(app.store).items():
        if name not in (FREE_PLAY, daily_name(clock.today())):
            row = dom.clone("unfinished-game")
            row.find("a").set_attribute("href", saved_game_route(game.name, name).fragment)
            row.part("initial").set_class(f"cover-{game.name}")
            row.fill(initial=game.title[0], game=game.title, about=rules.describe(state))
            yield row
