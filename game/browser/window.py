"""The tab: its address, its title, and what it knows of the player's system."""

from collections.abc import Callable

import js

from game.browser.bridge import lasting_proxy

_REDUCED_MOTION = "(prefers-reduced-motion: reduce)"


def fragment() -> str:
    return str(js.location.hash)


def set_fragment(fragment: str, *, replace: bool = False) -> None:
    """Changes the address without firing `hashchange`."""
    (js.history.replaceState if replace else js.history.pushState)(None, "", fragment)


def link_to(fragment: str) -> str:
    return f"{js.location.origin}{js.location.pathname}{fragment}"


def set_title(title: str) -> None:
    js.document.title = title


def scroll_to_top() -> None:
    js.scrollTo(0, 0)


def reload() -> None:
    js.location.reload()


def print_page() -> None:
    js.print()


def is_hidden() -> bool:
    return bool(js.document.hidden) or js.document.visibilityState == "hidden"


def prefers_reduced_motion() -> bool:
    return bool(js.matchMedia(_REDUCED_MOTION).matches)


def on_motion_preference(handler: Callable[[], None]) -> None:
    js.matchMedia(_REDUCED_MOTION).addEventListener("change", lasting_proxy(lambda _: handler()))
