"""Fails the build on a `data-action` that nothing handles."""

import ast
import re
from collections.abc import Mapping
from functools import cache

from tools.errors import CommandError
from tools.paths import ROOT

GAME = ROOT / "game"
# A field's `data-action` only names it: what is entered there goes to `on_input`.
CONTROL = re.compile(r'<(?!input\b)\w+[^>]*?\bdata-(?:action|submits)="([^"]*)"')
MAKES_BUTTONS = ("ask", "tell")  # each keyword of these is an action


def check_actions(markup: Mapping[str, str]) -> None:
    """An action in `forge/camp.html` needs a `do_` method in `game/forge/` or `game/ui/`."""
    wanted = [
        (f"The template {name}", name.partition("/")[0], action)
        for name, text in markup.items()
        for action in CONTROL.findall(text)
    ]
    for place, folder, action in [*wanted, *_made_in_python()]:
        method = "do_" + action.replace("-", "_")
        if method not in _handlers(folder) | _handlers("ui"):
            raise CommandError(f'{place} has the action "{action}", but there is no {method}.')


@cache
def _made_in_python() -> list[tuple[str, str, str]]:
    return [
        (f"game/{path}:{node.lineno}", path.partition("/")[0], keyword.arg)
        for path, tree in _modules().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in MAKES_BUTTONS
        for keyword in node.keywords
        if keyword.arg
    ]


@cache
def _handlers(folder: str) -> frozenset[str]:
    """Names the members of a folder's classes, whether defined or assigned."""
    members = [
        member
        for path, tree in _modules().items()
        if path.startswith(f"{folder}/")
        for node in tree.body
        if isinstance(node, ast.ClassDef)
        for member in node.body
    ]
    defined = (each.name for each in members if isinstance(each, ast.FunctionDef))
    assigned = (ast.unparse(each.targets[0]) for each in members if isinstance(each, ast.Assign))
    return frozenset((*defined, *assigned))


@cache
def _modules() -> dict[str, ast.Module]:
    paths = GAME.rglob("*.py")
    return {path.relative_to(GAME).as_posix(): ast.parse(path.read_bytes()) for path in paths}
