"""Modules that the docs of a release named, and where they are now. The old names still import."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, cast

# `game.core.words.Words` and `game.core.dailies.Attempt` are offered by packages of those names.
MOVED = {
    "game.core.codec": "game.core.saves.codec",
    "game.core.definitions": "game.core.words.definitions",
    "game.core.lexicon": "game.core.learning.lexicon",
    "game.core.ring": "game.core.tiles.ring",
    "game.core.settings": "game.core.saves.settings",
    "game.core.sitting": "game.study.rules.sitting",
    "game.core.stems": "game.core.words.stems",
    "game.core.wordlists": "game.core.lists.wordlists",
    "game.forge.rules.creatures": "game.forge.rules.model.creatures",
    "game.forge.rules.dealer": "game.forge.rules.board.dealer",
    "game.forge.rules.floors": "game.forge.rules.classic.floors",
    "game.forge.rules.looks": "game.forge.rules.model.looks",
    "game.forge.rules.moves": "game.forge.rules.model.moves",
    "game.forge.rules.records": "game.forge.rules.classic.records",
    "game.forge.rules.relics": "game.forge.rules.classic.relics",
    "game.forge.rules.rulebooks": "game.forge.rules.model.rulebooks",
    "game.forge.rules.spell": "game.forge.rules.model.spell",
    "game.forge.rules.tuning": "game.forge.rules.model.tuning",
    "game.study.rules.hand_ins": "game.core.lists.hand_ins",
    "game.ui.guards": "game.ui.input.guards",
    "game.ui.inputs": "game.ui.input.inputs",
    "game.ui.word_card": "game.ui.words.word_card",
}


class Forwarder:
    """A finder and loader for the import system, which gives the moved module itself."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, cast(Any, self)) if name in MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
