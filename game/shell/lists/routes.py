"""Which screen each of the lists' routes opens."""

from game.core.lists.wordlists import find_list
from game.shell.lists.editor import Editor
from game.shell.lists.view import ListView
from game.shell.lists.worksheet import Worksheet
from game.ui.app import App
from game.ui.router import Route
from game.ui.screen import Screen


def open_route(app: App, route: Route) -> Screen:
    if route.path == "/lists":
        return Editor(app)
    word_list = find_list(route.query, app.store, app.words)
    key = "" if "list" in route.query else route.query["id"]
    query = f"id={key}" if key else f"list={route.query['list']}"
    match route.path:
        case "/lists/edit":
            return Editor(app, key, word_list)
        case "/lists/worksheet":
            return Worksheet(app, word_list, query)
    return ListView(app, word_list, key, query)
