"""Messages across the top of the page. They never block play."""

from game.browser import dom
from game.browser.dom import Element
from game.core.saves.store import Problem
from game.ui.widgets import buttons

_BLOCKED = "This browser blocks storage, so your progress lasts only until you leave."
_FULL = "This browser's storage is full, so new progress lasts only until you leave."


class Notices:
    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    def tell(self, text: str, **actions: str) -> None:
        """A notice that goes when the screen does. Each action is a button, with its label."""
        self._post("passing", text, actions)

    def clear_passing(self) -> None:
        self._withdraw("passing")

    def dismiss(self, control: Element) -> None:
        if notice := control.closest("[data-notice]"):
            notice.remove()

    def report_failure(self) -> None:
        text = "Something went wrong. Your last save is safe."
        self.tell(text, reload="Reload", home="Go home")

    def report(self, problem: Problem) -> None:
        """Each problem with storage is told once, in one notice for its kind."""
        if problem in self._problems:
            return
        self._problems[problem] = None
        alike = [each for each in self._problems if each.kind == problem.kind]
        labels = ", ".join(dict.fromkeys(each.label for each in alike))
        match problem.kind:
            case "blocked" | "full":
                text = _BLOCKED if problem.kind == "blocked" else _FULL
                self._post(problem.kind, text, {"export": "Export"})
            case "damaged":
                text = f"Damaged data was set aside ({labels}): {problem.cause}. The rest is safe."
                self._post(problem.kind, text, {"download-damaged": "Download it"})
            case "newer":
                text = f"A newer Inkhoard saved your {labels}. Update to use that; it is untouched."
                self._post(problem.kind, text, {"update": "Update"})

    def _post(self, kind: str, text: str, actions: dict[str, str]) -> None:
        self._withdraw(kind)
        notice = dom.clone("notice")
        notice.set_attribute("data-notice", kind)
        notice.fill(text=text)
        notice.part("actions").append(*buttons(actions, "notice-button"))
        dom.by_id("notices").append(notice)

    def _withdraw(self, kind: str) -> None:
        if notice := dom.by_id("notices").query(f'[data-notice="{kind}"]'):
            notice.remove()
