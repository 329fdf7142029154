"""Shapes from the game-icons set, each on a 512-unit square."""

import json
from collections.abc import Collection
from functools import cache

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
    "ward": "magic-shield",
    "gold": "two-coins",
    "key": "skeleton-key",
    "chain": "linked-rings",
    "charge": "power-lightning",
    "scramble": "cycle",
    "end_turn": "empty-hourglass",
    "chest": "locked-chest",
    "healing": "health-potion",
    "vigour": "shining-heart",
    "whetting": "anvil-impact",
    "bounty": "wanted-reward",
    "satchel": "swap-bag",
    "burn": "small-fire",
    "hide": "sight-disabled",
    "steal": "grab",
    "poison": "death-skull",
    "sever": "breaking-chain",
    "ruby": "rupee",
    "diamond": "cut-diamond",
    "ink": "round-bottom-flask",
    "rest": "campfire",
    "event": "uncertainty",
    "length": "measure-tape",
    "rare": "sparkles",
    "trait": "targeted",
    "music": "musical-notes",
}


def outline(icon: str) -> str:
    """Returns the icon's paths, with no colour of their own."""
    if icon not in _icon_set():
        raise CommandError(f"The game-icons set has no icon called {icon}.")
    return _icon_set()[icon]["body"].replace(' fill="currentColor"', "")


def strip(icons: Collection[str]) -> str:
    """Draws the icons in a row, with a gap after each. The page uses it as a mask."""
    shapes = (
        f'<g transform="translate({1024 * at})">{outline(icon)}</g>'
        for at, icon in enumerate(icons)
    )
    box = f"0 0 {1024 * len(icons)} 512"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(shapes)}</svg>'


def strip_styles() -> str:
    """Writes the CSS that says where each `data-sign` is on the strip."""
    places = (f"[data-sign={name}]{{--sign:{at}}}" for at, name in enumerate(SIGNS))
    return f".forge{{--signs:{len(SIGNS)}}}{''.join(places)}"


@cache
def _icon_set() -> dict[str, dict[str, str]]:
    path = NODE_MODULES / "@iconify-json" / "game-icons" / "icons.json"
    icons: dict[str, dict[str, str]] = json.loads(path.read_bytes())["icons"]
    return icons
