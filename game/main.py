"""The wiring: the only place that knows every part."""

from game.browser import bridge, dom, host
from game.browser.storage import LocalStorage
from game.core.words import Words
from game.forge.description import FORGE
from game.scramble.description import SCRAMBLE
from game.shell.routes import ROUTES
from game.ui.app import App
from game.ui.inputs import Inputs
from game.vocabula.description import VOCABULA

GAMES = (SCRAMBLE, VOCABULA, FORGE)


def start() -> None:
    routes = ROUTES | {path: opener for game in GAMES for path, opener in game.routes.items()}
    app = App(LocalStorage(), Words(host.read_data), GAMES, routes)
    bridge.on_failure(app.notices.report_failure)
    Inputs(app).connect()
    bridge.guarded(app.router.refresh)
    host.on_update(app.on_update)
    dom.page().set_attribute("data-ready", "")
