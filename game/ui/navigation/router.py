"""From the address's fragment to the one screen on the stage."""

from collections.abc import Callable

from game.browser import dom, remembered, window
from game.browser.dom import Element
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.ui.parts.view import View


class Router:
    screen: View  # set by the first `refresh`

    def __init__(
        self,
        open_route: Callable[[Route], View],
        dress: Callable[[View], None],
        tell: Callable[[str], None],
    ) -> None:
        self._open_route, self._dress, self._tell = open_route, dress, tell
        self._opened_at: str | None = None  # while the screen is the one that its address opened

    @property
    def route(self) -> Route:
        return Route.parse(window.fragment())

    def go(self, fragment: str) -> None:
        """Moves to an address, or reopens it if it is the one showing."""
        if Route.parse(fragment) != self.route:
            window.set_fragment(fragment)
        self.refresh()

    def rename(self, route: Route) -> None:
        """Changes the address and keeps the screen. It is no step for Back."""
        if route != self.route:
            window.set_fragment(route.fragment, replace=True)

    def refresh(self) -> None:
        """Shows what the address names."""
        self._leave()  # first, so that the next screen sees what this one saves on its way out
        try:
            screen = self._open_route(self.route)
            self._opened_at = None if screen.is_in_play else window.fragment()
            self._enter(screen)
        except LinkError as error:
            self.refuse(str(error))

    def refuse(self, reason: str) -> None:
        """Puts home in place of the address, and says why."""
        window.set_fragment("#/", replace=True)
        self.refresh()
        self._tell(reason)

    def show(self, screen: View) -> None:
        """Changes the screen and keeps the address."""
        self._leave()
        self._enter(screen)

    def remember_choices(self) -> None:
        """So that a return visit can show them before Python is ready."""
        if self._opened_at is not None:
            remembered.keep_first_screen(self._opened_at, self.screen.root)

    def _leave(self) -> None:
        self.remember_choices()
        self._opened_at = None
        if hasattr(self, "screen"):
            self.screen.leave()

    def _enter(self, screen: View) -> None:
        self.screen = screen
        screen.root = _adopt(screen.template) or _mount(screen.template)
        window.set_title(f"{screen.title} · Inkhoard" if screen.title else "Inkhoard")
        self._dress(screen)
        screen.enter()


def _adopt(template: str) -> Element | None:
    """The loader's copy of a first screen, in which the player may be typing."""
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
