"""Joins the templates into the markup that the page holds."""

import re
from collections.abc import Mapping

from tools.errors import CommandError
from tools.site.actions import check_actions
from tools.site.games import for_each_game


def joined_templates(templates: Mapping[str, str]) -> str:
    """Gives every `.html` file with its parts and loops written out."""
    markup = {
        name: tidy(for_each_game(_with_parts(name, templates), templates))
        for name in sorted(templates)
        if name.endswith(".html")
    }
    check_actions(markup)
    return "\n".join(markup.values())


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
