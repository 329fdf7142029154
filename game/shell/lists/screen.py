"""A screen about the one list that its address names."""

from game.core.lists.wordlists import find_list
from game.core.saves.routes import Route
from game.ui.app import App
from game.ui.screen import Screen


class ListScreen(Screen):
    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app)
        self.list = find_list(route.query, app.store, app.words)
        self.list_id = "" if "list" in route.query else route.query["id"]  # a link's has none
        self.query = f"id={self.list_id}" if self.list_id else f"list={route.query['list']}"

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, route)
