"""Takes the hand-drawn outlines and the shadow from PaperCSS, as tokens for Vocabula's sheets.

The rest of it would restyle every game, and its first line imports fonts from Google.
"""

import re

from tools.cache import Files
from tools.errors import CommandError
from tools.paths import NODE_MODULES

CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
OUTLINES = range(1, 7)


def paper_tokens() -> Files:
    css = (NODE_MODULES / "papercss" / "dist" / "paper.css").read_text("utf-8")
    tokens = {f"--wobble-{number}": _outline(css, number) for number in OUTLINES}
    tokens["--curl"] = _value(css, ".shadow.shadow-small", "box-shadow")
    declared = "".join(f"{name}:{value};" for name, value in tokens.items())
    return {"styles/vocabula/papercss.css": f".vocabula{{{declared}}}".encode()}


def _outline(css: str, number: int) -> str:
    radii = [_value(css, f".border-{number}", f"border-{at}-radius").split() for at in CORNERS]
    return " / ".join(map(" ".join, zip(*radii, strict=True)))


def _value(css: str, selector: str, name: str) -> str:
    rule = rf"^{re.escape(selector)}[, ][^{{]*\{{[^}}]*?{name}: ([^;]+);"
    if found := re.search(rule, css, re.MULTILINE):
        return found[1]
    raise CommandError(f"PaperCSS no longer gives {selector} a {name}.")
