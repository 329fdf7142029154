"""Events as plain values. Each kind has one listener, on the window, for the life of the page."""

from collections.abc import Callable
from math import dist
from typing import Any, Literal, NamedTuple

import js

from game.browser.bridge import lasting_proxy, options
from game.browser.dom import Element, page

PointerPhase = Literal["down", "move", "up", "cancel"]

TAP_SLOP = 16  # pixels that a finger may slip and still have tapped


class Key(NamedTuple):
    name: str  # what was typed, not where on the keyboard: "a", "É", "Enter", " "
    shift: bool
    repeat: bool
    target: Element


class Pointer(NamedTuple):
    phase: PointerPhase
    x: float
    y: float
    target: Element  # for a touch, always the element on which it began


def listen(kind: str, handler: Callable[[], None]) -> None:
    _listen(kind, lambda _: handler())


def on_target(kind: str, handler: Callable[[Element], None]) -> None:
    _listen(kind, lambda event: handler(_target(event)))


def on_click(handler: Callable[[Element, bool], None]) -> None:
    """The handler is told whether a pointer made the click, rather than a key."""
    _listen("click", lambda event: handler(_target(event), event.detail > 0))


def on_submit(handler: Callable[[Element], None]) -> None:
    def submitted(event: Any) -> None:
        event.preventDefault()
        handler(_target(event))

    _listen("submit", submitted)


def on_key(handler: Callable[[Key], bool]) -> None:
    """The handler says whether it used the key. The browser's shortcuts never reach it."""

    def pressed(event: Any) -> None:
        name = getattr(event, "key", None)  # autofill sends key events with no key
        if not name or event.isComposing:
            return
        is_shortcut = event.ctrlKey or event.metaKey or event.altKey
        # Some layouts type accented letters with AltGr, which Windows reports as Ctrl+Alt.
        if is_shortcut and (name.isascii() or not event.getModifierState("AltGraph")):
            return
        if handler(Key(name, event.shiftKey, event.repeat, _target(event))):
            event.preventDefault()

    _listen("keydown", pressed)


def on_pointer(handler: Callable[[Pointer], None]) -> None:
    """Follows the primary pointer, and only while it is down."""

    def follow(phase: PointerPhase) -> None:
        def changed(event: Any) -> None:
            is_relevant = phase in ("up", "cancel") or event.buttons == 1
            if is_relevant and event.isPrimary:
                handler(Pointer(phase, event.clientX, event.clientY, _target(event)))

        _listen(f"pointer{phase}", changed)

    for phase in ("down", "move", "up", "cancel"):
        follow(phase)
    _prevent_flings()


def _prevent_flings() -> None:
    """Chromium takes a quick drag for a fling even where nothing scrolls, and eats the next tap."""
    start = (0.0, 0.0)

    def claim(event: Any) -> None:
        touch = event.changedTouches.item(0)
        if event.cancelable and dist(start, (touch.clientX, touch.clientY)) > TAP_SLOP:
            event.preventDefault()

    def pressed(event: Any) -> None:
        nonlocal start
        if event.pointerType == "touch" and js.getComputedStyle(event.target).touchAction == "none":
            start = (event.clientX, event.clientY)
            # On the window, this would hold up every scroll. Adding it twice does nothing.
            event.target.addEventListener("touchmove", claiming, options(passive=False))

    claiming = lasting_proxy(claim)
    _listen("pointerdown", pressed)


def _target(event: Any) -> Element:
    target = event.target
    return Element(target) if hasattr(target, "closest") else page()


def _listen(kind: str, handler: Callable[[Any], None]) -> None:
    # Capturing also catches the events that do not bubble, or that start at the document.
    js.addEventListener(kind, lasting_proxy(handler), True)
