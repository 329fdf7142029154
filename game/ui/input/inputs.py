"""Hands each of the browser's events to the screen that is on stage."""

from game.browser import clock, dom, events, window
from game.browser.dom import Element
from game.browser.events import Click, Key, Pointer
from game.browser.files import File
from game.core.tiles.keyboard import is_foreign
from game.ui.app import App
from game.ui.input.guards import EnterGuard, TapGuard
from game.ui.parts import dialog, effects
from game.ui.parts.view import View

CONTROLS = "button, a[href], summary, input, select, textarea"
TYPING = "textarea, select, input:not([type=radio], [type=checkbox])"
# The date is also looked at between midnights, for a device that slept or changed time zone.
DATE_CHECK_MS = 30_000
WRONG_ALPHABET = "Switch your keyboard to English, or tap the letters."


class Inputs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._clicked: Element | None = None
        self._days = self._current_days()
        self._taps = TapGuard()
        self._enter = EnterGuard(lambda: self._screen)

    @property
    def _screen(self) -> View:
        return self._app.router.screen

    def connect(self) -> None:
        events.on_click(self._on_click)
        events.on_key(self._on_key)
        events.on_key_release(self._enter.on_release)
        # A tile loses the focus as it moves, so taking it would only restyle the page twice.
        events.keep_focus_under(".tap-shield, .tile, [data-keeps-focus] *")
        events.on_pointer(self._on_pointer)
        events.on_submit(self._on_submit)
        events.on_drop(self._on_drop)
        events.on_target("input", lambda field: self._screen.on_input(field))
        events.on_target("close", dialog.discard)
        events.listen("hashchange", self._app.router.refresh)
        events.listen("visibilitychange", self._on_visibility)
        events.listen("pagehide", self._on_hidden)
        events.listen("storage", self._on_storage)
        window.on_preference(self._app.apply_settings)
        self._watch_date()

    def _on_click(self, click: Click) -> bool:
        if self._taps.stops(click):
            return True
        self._clicked = dom.focused() if click.by_pointer else None
        screen = self._screen
        self._press(click.target)
        self._taps.follow(click)
        if not click.by_pointer:
            self._enter.follow(screen)
        return False

    def _press(self, target: Element) -> None:
        control = target.closest("[data-action]:not(input), [data-tile]")
        if control is None or control.attribute("aria-disabled"):
            return
        if control.matches("[data-tile]"):
            self._screen.on_tile(control)
            return
        if around := control.closest("dialog"):
            dialog.discard(around)
        self._perform(control.attribute("data-action"), control)

    def _on_submit(self, form: Element) -> None:
        screen = self._screen
        self._perform(form.attribute("data-submits"), form)
        self._enter.follow(screen)

    def _perform(self, action: str, control: Element) -> None:
        name = "do_" + action.replace("-", "_")
        for owner in (self._screen, *self._screen.helpers, self._app):
            if handler := getattr(owner, name, None):
                self._screen.act(action, handler, control)
                return
        raise LookupError(f"{type(self._screen).__name__} has no {name}")

    def _on_key(self, key: Key) -> bool:
        if key.name == "Tab":
            self._clicked = None
        if self._enter.stops(key) and not key.target.matches("textarea"):
            return True
        if key.target.matches(TYPING) or dom.page().query("dialog[open]"):
            return False
        if self._activates_target(key):
            return False
        screen = self._screen
        if not screen.on_key(key):
            if is_foreign(key.name) and screen.root.query("[data-tile]"):
                effects.toast(WRONG_ALPHABET)
            return False
        self._enter.follow(screen)
        # Once keys are playing the game, the next Enter or Space is the game's too.
        if screen is self._screen and key.target == dom.focused() and _is_plain_control(key.target):
            screen.root.focus()
        return True

    def _activates_target(self, key: Key) -> bool:
        """A control reached by Tab keeps Enter and Space. One that was merely clicked does not."""
        if key.target.matches("input"):
            return key.name == " "
        is_reached = key.target.matches(CONTROLS) and key.target != self._clicked
        return (
            is_reached and key.name in ("Enter", " ") and not key.target.closest("[data-own-keys]")
        )

    def _on_pointer(self, pointer: Pointer) -> None:
        if self._taps.admits(pointer):
            self._screen.on_pointer(pointer)

    def _on_drop(self, file: File) -> None:
        """A picture that is dragged within the page is a file too, and must not end a game."""
        if not self._screen.on_drop(file) and file.name.lower().endswith((".json", ".txt")):
            self._app.dropped = file
            self._app.router.go("#/settings")

    def _on_visibility(self) -> None:
        if window.is_hidden():
            self._on_hidden()
        else:
            self._screen.on_shown()
            self._check_date()
            self._app.on_lull()

    def _on_hidden(self) -> None:
        self._screen.on_hidden()
        self._app.store.flush()
        self._app.due.save(clock.now())
        self._app.on_lull()

    def _on_storage(self) -> None:
        self._app.follow_roster()
        self._app.store.flush()
        self._app.apply_settings()
        self._screen.on_storage()

    def _watch_date(self) -> None:
        clock.after(min(clock.ms_to_midnight(), DATE_CHECK_MS), self._watch_date)
        self._check_date()

    def _check_date(self) -> None:
        if (days := self._current_days()) != self._days:
            self._days = days
            self._screen.on_new_day()

    def _current_days(self) -> tuple[int, int]:
        """The dailies change at midnight, and the words that are due at 4 in the morning."""
        return clock.today(), self._app.profile.now.day


def _is_plain_control(element: Element) -> bool:
    return element.matches(CONTROLS) and not element.closest("[data-own-keys]")
