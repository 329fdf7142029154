"""Prepares the Python whose memory becomes the snapshot (boot/snapshot-worker.js)."""

import contextlib
import gc
import importlib
import zipimport

BUNDLE = "/lib/game.zip"


def import_all() -> None:
    for name in zipimport.zipimporter(BUNDLE).get_data("modules.txt").decode().split():
        # A module that needs a package loaded on demand is imported on demand too.
        with contextlib.suppress(ModuleNotFoundError):
            importlib.import_module(name)
    gc.collect()
    gc.freeze()  # Modules live for ever, so later collections need not walk them.
