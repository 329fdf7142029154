"""Messages across the top of the page. They never block play."""

from game.browser import dom
from game.browser.dom import Element
from game.core.saves.texts import Problem
from game.ui.widgets import buttons

_BLOCKED = "This browser blocks storage, so your progress lasts only until you leave."
_FULL = "Not saved ({}): this browser’s storage is full. Make room or export before you leave."


class Notices:
    def __init__(self) -> None:
        self._showing: dict[str, list[Problem]] = {}  # by kind
        self._dismissed: set[str] = set()
        self._is_in_play = False

    def tell(self, text: str, **actions: str) -> None:
        """A notice that goes when the screen does. Each action is a button, with its label."""
        self._post("passing", text, actions)

    def begin_screen(self, *, is_in_play: bool) -> None:
        self._is_in_play = is_in_play
        self._dismissed.clear()
        self.withdraw("passing")

    def dismiss(self, control: Element) -> None:
        if notice := control.closest("[data-notice]"):
            self._dismissed.add(kind := notice.attribute("data-notice"))
            self.withdraw(kind)

    def withdraw(self, kind: str) -> None:
        self._showing.pop(kind, None)
        if notice := dom.by_id("notices").query(f'[data-notice="{kind}"]'):
            notice.remove()

    def report_failure(self) -> None:
        text = "Something went wrong. Your last save is safe."
        self.tell(text, reload="Reload", home="Go home")

    def report(self, problem: Problem) -> None:
        """Every failed save is told, but a game, which saves each second, heeds one dismissal."""
        showing = self._showing.get(problem.kind, [])
        if problem in showing or (self._is_in_play and problem.kind in self._dismissed):
            return
        labels = ", ".join(dict.fromkeys(each.label for each in [*showing, problem]))
        match problem.kind:
            case "blocked" | "full":
                text = _BLOCKED if problem.kind == "blocked" else _FULL.format(labels)
                self._post(problem.kind, text, {"export": "Export"})
            case "damaged":
                text = f"Damaged data was set aside ({labels}): {problem.cause}. The rest is safe."
                self._post(problem.kind, text, {"download-damaged": "Download it"})
            case "newer":
                text = f"A newer Inkhoard saved your {labels}. Update to use that; it is untouched."
                self._post(problem.kind, text, {"update": "Update"})
        self._showing[problem.kind] = [*showing, problem]

    def _post(self, kind: str, text: str, actions: dict[str, str]) -> None:
        self.withdraw(kind)
        notice = dom.clone("notice", text=text)
        notice.set_attribute("data-notice", kind)
        notice.part("actions").append(*buttons(actions, "notice-button"))
        dom.by_id("notices").append(notice)
