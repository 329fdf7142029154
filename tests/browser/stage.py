"""One page that is put back to any of `SCREENS` in an instant, for the tests that sweep them."""

from functools import cache
from pathlib import Path

from tests.browser.harness import Visitor
from tests.browser.player import resize

SCRIPT = Path(__file__).with_suffix(".js")
NEVER_A_DIALOG = {f"button {action}" for action in ("mute", "got-it", "close", "cancel")}


class Stage:
    def __init__(self, browser, url, *, drawn=False):
        self.visit = Visitor(browser, url, drawn=drawn)
        context = self.visit.new_context(size=(360, 640), touch=True)
        context.add_init_script(path=SCRIPT)
        self.page = self.visit("/", context=context)
        self._views, self._dialogs_found = {}, {None}

    def call(self, name, *arguments):
        """A function of stage.js."""
        return self.page.evaluate("([name, all]) => stage[name](...all)", [name, list(arguments)])

    def open(self, screen, presses=()):
        """`presses` are the indexes of further controls, which lead to a dialog."""
        self.call("open", screen.route, _stored(screen.storage))
        for step in screen.steps.split():
            kind, _, value = step.rpartition(":")
            if kind == "wait":
                self.page.clock.run_for(int(value))
            self.call("step", kind or "press", value)
        for index in presses:
            self.call("press", index)

    def fit(self, size, text="100%"):
        resize(self.page, size)
        self.call("setTextSize", text)

    def single_tap_controls(self):
        """Names by index. Of many alike, such as a calendar's days, the first and the last."""
        alike = {}
        for index, control in enumerate(self.call("controls")):
            if not control["repeats"]:
                alike.setdefault(control["name"], []).append(index)
        return {at: name for name, group in alike.items() for at in (group[0], group[-1])}

    def views_of(self, screen):
        """Arguments for `open`: the screen itself, and then each dialog that its buttons open.

        A dialog that several screens share, such as a game's help, goes with the first of them.
        """
        if screen not in self._views:
            self.fit((360, 640))
            views, seen = [(screen, ())], self._dialogs_found
            for _, presses in views:  # It grows as dialogs are found.
                self.open(screen, presses)
                for index, name in self.single_tap_controls().items():
                    if name.startswith("button") and name not in NEVER_A_DIALOG:
                        self.open(screen, (*presses, index))
                        if (dialog := self.call("dialog")) not in seen:
                            seen.add(dialog)
                            views.append((screen, (*presses, index)))
            self._views[screen] = views
        return self._views[screen]


@cache
def _stored(storage):
    return storage()
