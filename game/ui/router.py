"""From the address's fragment to the one screen on the stage."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.browser import dom, window
from game.browser.dom import Element
from game.core.saves.links import LinkError
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App


class Route(NamedTuple):
    path: str
    query: Mapping[str, str]

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        """`#/scramble/daily?day=2026-12-01`. Our values need no percent-decoding."""
        path, _, query = fragment.removeprefix("#").partition("?")
        pairs = (pair.partition("=") for pair in query.split("&") if pair)
        return cls("/" + path.strip("/"), {name: value for name, _, value in pairs})


Opener = Callable[["App", Route], Screen]


class Router:
    screen: Screen  # set by the first `refresh`

    def __init__(self, app: "App", routes: Mapping[str, Opener]) -> None:
        self._app = app
        self._routes = routes

    @property
    def route(self) -> Route:
        return Route.parse(window.fragment())

    def go(self, fragment: str, screen: Screen | None = None) -> None:
        """Moves to an address, and shows the given screen or else the one that it opens."""
        if Route.parse(fragment) != self.route:
            window.set_fragment(fragment)
        if screen:
            self.show(screen)
        else:
            self.refresh()

    def refresh(self) -> None:
        """Shows what the address names. An opener refuses it by raising `LinkError`."""
        self._leave()  # first, so that the opener sees what the old screen saves on its way out
        route = self.route
        try:
            if route.path not in self._routes:
                raise LinkError("There is no page at that address, so here is the home screen.")
            self._enter(self._routes[route.path](self._app, route))
        except LinkError as error:
            self.refuse(str(error))

    def refuse(self, reason: str) -> None:
        """Puts home in place of the address, and says why."""
        window.set_fragment("#/", replace=True)
        self.refresh()
        self._app.notices.tell(reason)

    def show(self, screen: Screen) -> None:
        """Changes the screen and keeps the address."""
        self._leave()
        self._enter(screen)

    def _leave(self) -> None:
        if hasattr(self, "screen"):
            self.screen.leave()

    def _enter(self, screen: Screen) -> None:
        self.screen = screen
        screen.root = _adopt(screen.template) or _mount(screen.template)
        window.set_title(f"{screen.title} · Inkhoard" if screen.title else "Inkhoard")
        self._app.dress(screen)
        screen.enter()


def _adopt(template: str) -> Element | None:
    """The loader's copy of a first screen, which holds any choices made while Python loaded."""
    early = dom.by_id("stage").query(f'[data-early="{template}"]')
    if early:
        early.set_attribute("data-early", None)
        early.set_attribute("tabindex", -1)
    return early


def _mount(template: str) -> Element:
    root = dom.clone(template)
    root.set_attribute("tabindex", -1)
    window.scroll_to_top()
    dom.by_id("stage").set_children(root)
    root.focus()
    return root
