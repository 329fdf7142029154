"""Shapes from the game-icons set, each on a 512-unit square."""

import json
import re
from functools import cache

from game.forge.rules.relics import RELICS
from tools.errors import CommandError
from tools.paths import NODE_MODULES

SIGNS = {
    "attack": "broadsword",
    "heavy": "hammer-drop",
    "guard": "bordered-shield",
    "lock": "padlock",
    "drain": "marrow-drain",
    "empower": "biceps",
    "heal": "heart-plus",
    "wind_up": "enrage",
    "health": "hearts",
    "ward": "magic-shield",
    "gold": "two-coins",
    "key": "skeleton-key",
    "chain": "linked-rings",
    "charge": "power-lightning",
    "scramble": "cycle",
    "end_turn": "empty-hourglass",
    "chest": "locked-chest",
    "healing": "health-potion",
    "vigour": "heart-armor",
    "whetting": "anvil-impact",
    "bounty": "wanted-reward",
    "laurels": "laurels",
    "relics": "gem-chain",
}


def outline(icon: str) -> str:
    """The icon's paths, with no colour of their own."""
    if icon not in _icon_set():
        raise CommandError(f"The game-icons set has no icon called {icon}.")
    return re.sub(r' fill="currentColor"', "", _icon_set()[icon]["body"])


def sprite() -> str:
    """Every sign and relic as a `<symbol>`, for `<use href="…#name">`."""
    icons = SIGNS | {name: relic.icon for name, relic in RELICS.items()}
    symbols = (
        f'<symbol id="{name}" viewBox="0 0 512 512">{outline(icon)}</symbol>'
        for name, icon in icons.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'


@cache
def _icon_set() -> dict[str, dict[str, str]]:
    path = NODE_MODULES / "@iconify-json" / "game-icons" / "icons.json"
    icons: dict[str, dict[str, str]] = json.loads(path.read_bytes())["icons"]
    return icons
