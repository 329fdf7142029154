"""The screens that a return visit shows before Python is ready (boot/early/remembered.js)."""

import json
from collections.abc import Iterable, Mapping

import js

from game.browser.dom import Element

# From this moment on: the element's text, or None to leave it, and its new `data-` attributes.
Change = tuple[int, str | None, Mapping[str, str | int]]


def keep_first_screen(fragment: str, root: Element) -> None:
    """Notes the screen on which an address opened, if it is one of choices."""
    js.inkhoard.remembered.keepFirst(fragment, root.raw)


def foresee(element: Element, changes: Iterable[Change]) -> None:
    """Says how an element will change with time, in order."""
    element.set_attribute("data-later", json.dumps(list(changes), separators=(",", ":")))


def store(root: Element, home: Element | None, note: str) -> None:
    """Writes the screen on show, home, and every first screen noted. `note` comes back as it is."""
    js.inkhoard.remembered.store(root.raw, home and home.raw, note)


def note() -> str:
    """What the last visit stored, if that was of this version."""
    return str(js.inkhoard.remembered.note())


def forget() -> None:
    js.inkhoard.remembered.forget()
