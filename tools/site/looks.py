"""Divides the styles and templates between the page and each area's look (boot/early/looks.js)."""

import json
import re
from collections.abc import Mapping
from fnmatch import fnmatch
from typing import NamedTuple

from tools.errors import CommandError
from tools.site.actions import check_actions
from tools.site.games import for_each_game
from tools.site.starters import route_areas
from tools.site.styles import stylesheet

# Beside what belongs to no area, the page holds what home needs.
HOME_SHEETS = ("shell/shell.css", "shell/home.css", "shell/games.css", "*/cover.css")
HOME_TEMPLATE = "shell/home.html"
CHROME = "chrome.html"


class Look(NamedTuple):
    styles: str
    templates: str

    def to_json(self) -> bytes:
        return json.dumps(self._asdict(), ensure_ascii=False).encode()


class Looks(NamedTuple):
    chrome: str
    page: Look
    areas: dict[str, Look]  # in the order of the cascade


def look_path(area: str) -> str:
    return f"data/looks/{area}.json"


def divide(sheets: Mapping[str, str], templates: Mapping[str, str]) -> Looks:
    markup = {
        name: tidy(for_each_game(_with_parts(name, templates), templates))
        for name in sorted(templates)
    }
    check_actions(markup)
    screens = {name: text for name, text in markup.items() if name.endswith(".html")}
    chrome = screens.pop(CHROME)
    areas = sorted(set(route_areas().values()))

    def area_of(name: str) -> str | None:
        folder = name.partition("/")[0]
        return folder if folder in areas else None

    def look(area: str | None) -> Look:
        """Home's sheets are in their own area too, where they keep their place in the cascade."""
        css = {
            name: text
            for name, text in sheets.items()
            if area_of(name) == area or (not area and any(fnmatch(name, it) for it in HOME_SHEETS))
        }
        own = [it for it in screens if (None if it == HOME_TEMPLATE else area_of(it)) == area]
        return Look(stylesheet(css), "\n".join(screens[name] for name in own))

    return Looks(chrome, look(None), {area: look(area) for area in areas})


def tidy(markup: str) -> str:
    """Drops comments and indentation."""
    return re.sub(r"\n\s+", "\n", re.sub(r"<!--.*?-->", "", markup, flags=re.DOTALL))


def _with_parts(name: str, templates: Mapping[str, str]) -> str:
    """Puts `templates/parts/mute.part` in place of `{{> parts/mute }}`."""
    if name not in templates:
        raise CommandError(f"A template includes templates/{name}, which does not exist.")
    return re.sub(
        r"\{\{> (\S+) \}\}", lambda part: _with_parts(f"{part[1]}.part", templates), templates[name]
    )
