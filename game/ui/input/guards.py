"""The rule against stray input: a press meant for what was there never acts on what replaced it.

For a moment after a tap on a control, an unseen shield covers that spot and takes any second tap.
For the same moment after a key, Enter does not move on from whatever the key brought up.

A script is not held up. It sees the shield as it would any element, and waits for it, and the
moment ends by real time even if the script has stopped the page's clock. A press that follows
sooner than a hand could make it goes through.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.browser import clock, dom
from game.browser.dom import Element
from game.browser.events import Click, Key, Pointer
from game.ui.parts.view import View

# A person's second tap, or habitual Enter, comes 80 to 300 ms after the first press.
SOONEST_MS, GUARD_MS = 60, 400
REACH = 30  # pixels round a tap: wider than a finger wanders, and short of the next control

TAPPABLE = "button, a[href], summary, label, [type=radio], [type=checkbox]"
# A second tap is meant on these. In a field it selects a word.
REPEATING = (
    "[data-repeats], textarea, select, input:not([type=radio], [type=checkbox], [type=file])"
)


class TapGuard:
    def __init__(self) -> None:
        self._tap: Click | None = None  # the one whose spot is guarded
        self._shield: Element | None = None
        self._timer = 0
        self._lowered_at = 0
        self._is_stray = False

    def admits(self, pointer: Pointer) -> bool:
        """A finger is judged as it lands, and stays so judged until it lifts."""
        if pointer.phase == "down":
            self._is_stray = self._is_shielded(pointer)
            if not self._is_stray:
                self._lower()
        return not self._is_stray

    def stops(self, click: Click) -> bool:
        tap, was_stray, self._is_stray = self._tap, self._is_stray, False
        if tap is None or not click.by_pointer:
            return False
        if click.is_double and _is_near(tap, click.x, click.y):
            return True
        if was_stray and click.at - tap.at < SOONEST_MS:
            self._pass_on(click)
        return was_stray

    def follow(self, click: Click) -> None:
        """Guards the spot of a click that has just been acted on, unless it may be repeated."""
        if not click.by_pointer:
            return
        self._tap = click if _needs_guard(click) else None
        self._lower()
        if self._tap and clock.ticks() > click.at:
            self._raise()
        elif self._tap:  # No time has passed, so no hand can have tapped again yet.
            self._timer = clock.after(1, self._raise_if_in_time)

    def _is_shielded(self, pointer: Pointer) -> bool:
        """On a busy page, a tap may be heard only after the shield that it landed on has gone."""
        if self._tap is None:
            return False
        was_queued = pointer.at < self._lowered_at and _is_near(self._tap, pointer.x, pointer.y)
        return was_queued or pointer.target == self._shield

    def _raise_if_in_time(self) -> None:
        if self._tap and clock.ticks() - self._tap.at < GUARD_MS:
            self._raise()

    def _raise(self) -> None:
        assert self._tap
        self._shield = shield = dom.create("div", "tap-shield")
        for name, pixels in (("--x", self._tap.x), ("--y", self._tap.y), ("--reach", REACH)):
            shield.set_style(name, f"{pixels}px")
        # Nothing outside a modal dialog can cover it.
        (dom.page().query("dialog[open]") or dom.page().find("body")).append(shield)
        self._timer = clock.after_at_most(GUARD_MS, self._expire)

    def _expire(self) -> None:
        self._lower()
        self._lowered_at = clock.ticks()

    def _lower(self) -> None:
        clock.cancel(self._timer)
        if self._shield:
            self._shield.remove()
        self._shield, self._lowered_at = None, 0

    def _pass_on(self, click: Click) -> None:
        self._lower()
        if control := dom.at_point(click.x, click.y).closest(TAPPABLE):
            control.click()


def _is_near(tap: Click, x: float, y: float) -> bool:
    return max(abs(tap.x - x), abs(tap.y - y)) <= REACH


def _needs_guard(click: Click) -> bool:
    """Tiles may be tapped at any speed, until one ends the word and something else is there."""
    if tile := click.target.closest("[data-tile]"):
        return not (tile.is_on_page and dom.at_point(click.x, click.y).closest("[data-zone]"))
    return bool(click.target.closest(TAPPABLE)) and not click.target.closest(REPEATING)


class _Pressed(NamedTuple):
    screen: View
    done_at: int


class EnterGuard:
    def __init__(self, screen: Callable[[], View]) -> None:
        self._screen = screen
        self._last: _Pressed | None = None
        self._timer = 0

    def stops(self, key: Key) -> bool:
        if key.name == "Tab":
            self._expire()  # Whoever moves the focus has seen what is there.
        if key.name != "Enter":
            return False
        if key.repeat:
            return True
        last = self._last
        # One that came while the page was still busy cannot be an answer to what it then showed.
        if last is None or 0 <= key.at - last.done_at < SOONEST_MS:
            return False
        return self._screen() is not last.screen or _offers_a_way_on(self._screen())

    def follow(self, screen: View) -> None:
        """A key that was pressed on this screen has just been acted on."""
        self._last = _Pressed(screen, clock.ticks())
        clock.cancel(self._timer)
        self._timer = clock.after_at_most(GUARD_MS, self._expire)

    def on_release(self, at: int) -> None:
        """A script waits until its key's release has been heard, which is no pause of its own."""
        if self._last:
            self._last = self._last._replace(done_at=self._last.done_at + clock.ticks() - at)

    def _expire(self) -> None:
        self._last = None


def _offers_a_way_on(screen: View) -> bool:
    """A full crossword offers both. While it has a word to submit, Enter is for that."""

    def shows(selector: str) -> bool:
        return any(each.box().width for each in screen.root.find_all(selector))

    if shows("[data-action=next]") and not shows("[data-action=submit]:not([aria-disabled])"):
        return True
    return shows("dialog")
