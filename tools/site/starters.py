"""What a newcomer needs before the first screen works. An area is a folder with routes, and its
starter is the Python that its front door can reach. The rest is fetched once the page is idle."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.main import GAMES, MANIFESTS, ROUTES
from tools.site.imports import imported_names, module_name

# `main.save_keys` imports these for exporting, which reaches every game and so waits for the rest.
FOR_EXPORT = re.compile(r"\.(rules|save_keys)\b")
FILE_NAME = re.compile(rb'"([\w-]+\.\w+)"')


class Starter(NamedTuple):
    modules: list[str]  # as paths
    routes: list[str]  # all that it can open
    unread: list[str]  # files that only other modules name


def screen_modules() -> dict[str, str]:
    """The module of each route's screen."""
    return {route: screen.partition(":")[0] for route, screen in ROUTES.items()}


def route_areas() -> dict[str, str]:
    return {route: module.split(".")[1] for route, module in screen_modules().items()}


def starters(sources: Mapping[str, bytes]) -> dict[str, Starter]:
    """By area."""
    paths = {module_name(path): path for path in sources}
    imports = {name: imported_names(path, sources[path]) for name, path in paths.items()}
    imports["game.main"] = {name for name in imports["game.main"] if not FOR_EXPORT.search(name)}
    screens, areas = screen_modules(), route_areas()
    always = ["game.main", *(f"game.{each.name}.manifest" for each in MANIFESTS)]

    def files_named(modules: Iterable[str]) -> set[str]:
        return {name.decode() for it in modules for name in FILE_NAME.findall(sources[paths[it]])}

    def starter(door: str) -> Starter:
        reached = _reached([*always, screens[door]], imports)
        routes = [it for it in screens if areas[it] == areas[door] and screens[it] in reached]
        unread = files_named(paths) - files_named(reached)
        return Starter(sorted(paths[name] for name in reached), routes, sorted(unread))

    return {areas[door]: starter(door) for door in ("/", *(f"/{game.name}" for game in GAMES))}


def _reached(roots: list[str], imports: Mapping[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    while roots:
        name = roots.pop()
        if name in imports and name not in reached:
            reached.add(name)
            roots += [*imports[name], name.rpartition(".")[0]]
    return reached
