"""A hand-in link opens this screen, which stores nothing until the teacher says so."""

from collections.abc import Sequence

from game.browser.dom import Element
from game.classroom.rules.attempts import attempts_at
from game.classroom.rules.rosters import Register
from game.core.lists import hand_ins
from game.core.lists.hand_ins import HAND_INS, HandIn
from game.core.lists.results import by_list, results_with
from game.ui.app import App
from game.ui.parts import effects
from game.ui.screen import Screen
from game.ui.widgets import counted


class Arrival(Screen):
    template = "test-arrival"
    title = "Handed in"

    def __init__(self, app: App, tests: Sequence[HandIn]) -> None:
        super().__init__(app)
        self._tests = tests

    def enter(self) -> None:
        root, tests, register = self.root, self._tests, Register(self.app.store)
        if len(tests) == 1:
            (it,) = attempts_at(by_list(self.app.store, tests)[0], register, self.app.words)
            about = f"{it.right} of {len(it.test.tries)} right in “{it.test.list_name}”"
            root.fill(pupil=it.name, about=about)
        else:
            names = ", ".join(dict.fromkeys(map(register.name_on, tests)))
            root.fill(pupil=counted(len(tests), "test"), about=names)
            root.control("confirm").set_text("Add results")
        held = {each.identity: each for each in hand_ins.held(self.app.store)}
        if all(it.identity in held and not it.corrects(held[it.identity]) for it in tests):
            root.fill(note="This is in your table already, and counts once.")
            root.control("confirm").set_text("See the table")

    def do_confirm(self, _: Element) -> None:
        store = self.app.store
        kept = hand_ins.keep(store, self._tests)
        self.app.router.replace(results_with(store, self._tests[-1]).route)
        if (kept.new or kept.renamed) and store.is_saved(HAND_INS):
            effects.toast(report_of(kept))


def report_of(kept: hand_ins.Kept) -> str:
    sentences = {
        f"Added {counted(len(kept.new), 'result')}.": kept.new,
        f"Corrected {counted(len(kept.renamed), 'name')}.": kept.renamed,
        f"{len(kept.known)} already counted.": kept.known,
    }
    return " ".join(sentence for sentence, tests in sentences.items() if tests)
