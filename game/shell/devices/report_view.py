"""This shows what an import did, and brings back what it removed or left out."""

from game.browser import dom
from game.browser.dom import Element
from game.core.saves.reports import MOST_NAMED, Report
from game.ui.screen import Screen
from game.ui.widgets import buttons

CLASHES = "Changed on both devices, where the later change stands"
EARLIER = "From your last import:"


class ReportView:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._root = screen, screen.root.part("report")
        self._report = screen.app.last_import or Report()
        if self._report.has_notes:
            self._root.set_children(dom.create("p", "", EARLIER), *self._notes())

    def say(self, text: str, *notes: Element, failed: bool = False) -> None:
        self._root.set_children(dom.create("p", "", text), *notes)
        self._root.set_class("failed", failed)
        self._root.reveal()

    def show(self, report: Report, text: str = "") -> None:
        self._report = self._screen.app.last_import = report
        self.say(text or report.summary(), *self._notes(), failed=bool(report.unfit))

    def do_undo(self, _: Element) -> None:
        self._bring_back(*self._report.deleted)

    def do_bring_back(self, control: Element) -> None:
        self._bring_back(control.attribute("data-cause"))

    def _bring_back(self, *causes: str) -> None:
        things = self._report.deletions()
        for cause in causes:
            self._report.bring_back(cause)
        self._screen.on_storage()
        self.show(self._report, f"Brought back: {', '.join(things[each] for each in causes)}.")
        self._screen.root.focus()

    def _notes(self) -> list[Element]:
        return [*self._clashes(), *self._deletions()]

    def _clashes(self) -> list[Element]:
        """Every one is shown, as this is the last place where the other wording can be read."""
        clashes = self._report.clashes
        if not clashes:
            return []
        note = dom.create("details")
        note.set_attribute("open", "" if len(clashes) <= MOST_NAMED else None)
        note.append(dom.create("summary", "", CLASHES))
        note.append(*(dom.create("p", "", clash) for clash in clashes))
        return [note]

    def _deletions(self) -> list[Element]:
        deletions, notes = self._report.deletions(), []
        for cause, things in deletions.items():
            notes.append(note := dom.clone("report-deletion", cause=cause, things=things))
            note.control("bring-back").set_attribute("data-cause", cause)
            note.control("bring-back").show(len(deletions) > 1)
        label = "Bring it all back" if len(deletions) > 1 else "Bring back"
        return [*notes, *buttons({"undo": label}, "button")] if notes else []
