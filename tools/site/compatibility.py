"""Checks our scripts, styles and markup against MDN's data on the oldest browsers that we name."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from inkhoard.folder import read_folder
from tools.cache import Files, cached, digest
from tools.errors import CommandError
from tools.paths import ROOT
from tools.site.node import run_node

SCRIPT = Path(__file__).with_suffix(".mjs")
CHECKED = (".css", ".html", ".part")

OLDEST = {"safari": "16.4", "safari_ios": "16.4", "chrome": "120", "firefox": "128"}

# What a browser may lack, and why its player loses nothing that matters.
OPTIONAL = {
    "text-wrap": "lines break less evenly",
    "cursor": "a phone has no pointer",
    "resize": "a phone has no handle to drag",
    "scrollbar-width": "the scroll bar keeps its usual look",
    "scrollbar-color": "the scroll bar keeps its usual look",
    "forced-color-adjust": "Safari has no forced colours",
    "@page": "a printed page keeps the browser's margins",
    "blocking=": "one more frame is painted",
    "translate=": "it only advises translators",
    "spellcheck=": "it only advises keyboards",
    "autocapitalize=": "it only advises keyboards",
    "autocorrect=": "it only advises keyboards",
    "playsinline=": "only an iPhone would play a video elsewhere",
    "postTask()": "it is called only where it exists",
    "navigator.vibrate": "it is called only where it exists",
    "navigator.share": "it is called only where it exists",
    "navigator.canShare": "it is called only where it exists",
    **dict.fromkeys(
        (
            *("showSaveFilePicker()", "showOpenFilePicker()", "createWritable()"),
            *("queryPermission()", "requestPermission()"),
        ),
        "a linked file is offered only where there is a picker for it",
    ),
}

# In game/browser/, `js.navigator.share` and `.showModal(` are JavaScript too.
BRIDGED = re.compile(r"(?<=\bjs\.)\w+(?:\.\w+)*\(?|\.[a-z]+[A-Z]\w*\(")


def check_compatibility(parts: Files) -> None:
    """`parts` holds the styles and templates, generated ones included."""
    own = {
        **{path: body for path, body in parts.items() if path.endswith(CHECKED)},
        **{f"boot/{name}": body for name, body in read_folder(ROOT / "boot").items()},
        **{f"game/browser/{py.name}": py.read_bytes() for py in ROOT.glob("game/browser/*.py")},
        "index.html": (ROOT / "index.html").read_bytes(),
    }

    def check() -> Files:
        if faults := too_new({path: body.decode() for path, body in own.items()}):
            raise CommandError(
                "\n".join(faults) + "\nWrite it another way, give it a fallback or an @supports "
                "rule, or add it to OPTIONAL in tools/site/compatibility.py with the reason."
            )
        return {}

    cached(f"compatible-{digest(own)}", [Path(__file__), SCRIPT], check)


def too_new(sources: Mapping[str, str]) -> list[str]:
    """Gives one line for each use of a feature that a named browser lacks."""
    texts = {
        path: _bridged(text) if path.endswith(".py") else text for path, text in sources.items()
    }
    request = json.dumps({"browsers": OLDEST, "sources": texts})
    uses = json.loads(run_node(SCRIPT, given=request, failure="The compatibility check broke"))
    return [
        f"{path}:{line}: {feature} is missing from "
        + ", ".join(f"{browser} {OLDEST[browser]}" for browser in browsers)
        for path, line, feature, browsers in uses
        if feature not in OPTIONAL and feature.partition(":")[0] not in OPTIONAL
    ]


def _bridged(python: str) -> str:
    """Gives the JavaScript that Python reaches for, as a script with the same line numbers."""
    return "\n".join(
        "".join(f"{'_' * use.startswith('.')}{use.replace('(', '()')};" for use in uses)
        for uses in map(BRIDGED.findall, python.splitlines())
    )
