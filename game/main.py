"""The wiring: the only place that knows every part."""

import gc
from typing import Any

from game.core.play.manifest import manifest_of
from game.core.saves.keys import SaveKey
from game.core.saves.settings import LINK
from game.shell.routes import ROUTES as SHELL_ROUTES

# Each is a folder beside this file, with a `manifest.py`.
GAME_NAMES = ("scramble", "vocabula", "forge")
# These have a manifest too, but no cover on home's shelf.
TRAINER_NAMES = ("study", "classroom")

GAMES = tuple(map(manifest_of, GAME_NAMES))
TRAINERS = tuple(map(manifest_of, TRAINER_NAMES))
MANIFESTS = GAMES + TRAINERS

# The build reads this, to know which area each route is in.
ROUTES = SHELL_ROUTES | {path: screen for each in MANIFESTS for path, screen in each.routes.items()}


def save_keys() -> list[SaveKey[Any]]:
    """Lists all that is exported. It imports every game's rules, so start-up avoids it."""
    from game.shell.save_keys import every_key

    return every_key(MANIFESTS)


async def start() -> None:
    gc.disable()  # Starting makes much that lasts, and little garbage to look for.
    # The build and the tests read `GAMES` where there is no browser to import.
    from game.browser import bridge, dom, host
    from game.browser.storage import LocalStorage
    from game.ui.app import App
    from game.ui.input.inputs import Inputs

    app = App(LocalStorage(), host.WORDS, GAMES, TRAINERS, ROUTES, save_keys)

    def tend_linked_file() -> None:
        if app.knows_player and app.store.read(LINK).name:
            from game.shell.devices.link_keeper import keeper_of  # Few players link a file.

            keeper_of(app).tend()

    app.on_lull = tend_linked_file
    bridge.on_failure(app.notices.report_failure)
    app.import_screen()
    await host.until_frame_is_free()
    Inputs(app).connect()
    bridge.guarded(app.router.refresh)
    bridge.guarded(app.profile.schedule_answers)
    bridge.guarded(tend_linked_file)
    host.on_update(app.on_update)
    gc.freeze()
    gc.enable()
    dom.page().set_attribute("data-ready", "")
