"""The result shows each first try beside the right spelling, and lets a test be handed in."""

from game.browser import clock, dom, window
from game.browser.dom import Element
from game.core.learning.repetition import Grade
from game.core.lists.entries import ListWord
from game.core.saves.links import LinkError
from game.study.rules import hand_ins, planning
from game.study.rules.marking import capitals_count
from game.study.rules.moves import Sign
from game.study.rules.occasions import SittingRunner, SpellingPaper
from game.study.rules.sitting import FirstTry
from game.study.screens.marks import show_marks
from game.study.screens.qr import show_qr
from game.study.screens.results import draw_score
from game.study.screens.start import sit
from game.ui.app import App
from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.parts.sharing import share
from game.ui.screen import Screen
from game.ui.widgets import counted


class SpellingResult(Screen):
    """With `sealed` in its address it offers only handing in, as the next pupil may be looking."""

    template = "test-result"
    title = "Spelling test"

    def __init__(self, app: App, runner: SittingRunner, paper: SpellingPaper) -> None:
        super().__init__(app)
        self._runner, self._paper, self._list = runner, paper, paper.word_list
        self._tries = runner.state.first_tries
        self._misses = [word for word, first in self._tries.items() if first.grade is Grade.AGAIN]
        self._is_test = runner.state.mode.marks_at_the_end
        runner.on_stale = app.router.refresh

    def enter(self) -> None:
        root, state, asked = self.root, self._runner.state, len(self._tries)
        draw_score(root, state.score, asked)
        heading = f"{counted(len(self._misses), 'word')} to practise"
        root.fill(name=self._list.name, heading=heading if self._misses else "All right!")
        root.part("hand-in").show(self._is_test)
        root.find("input").value = state.pupil
        root.control("practise").show(bool(self._misses))
        root.control("again").set_text("Next pupil" if self._is_test else "Start again")
        root.part("to-test").show(bool(state.course))
        root.control("again").show(not state.course)
        root.part("to-test").set_attribute("href", self._paper.route_to(state.course).fragment)
        if "sealed" in self.app.router.route.query:
            root.part("marked").remove()
            root.control("practise").remove()
        else:
            asked_for = [entry for entry in self._list.without_twins if entry.word in self._tries]
            rows = (self._row(entry, self._tries[entry.word]) for entry in asked_for)
            root.part("tries").set_children(*rows)
        announce(f"{state.score} of {asked} right.")
        if not self._misses:
            effects.confetti(self)

    def on_input(self, field: Element) -> None:
        self.root.fill(complaint="")
        self._runner.resume()
        self._runner.play(Sign(field.value))
        self._runner.pause()

    def do_share(self, _: Element) -> None:
        if link := self._link():
            share(self, link)

    def do_show_qr(self, _: Element) -> None:
        if link := self._link():
            show_qr(self, link, self._runner.state.pupil, "Show this code to your teacher.")

    def do_practise(self, _: Element) -> None:
        """Practice that follows a test leads back to it, so that it can still be handed in."""
        after = self._runner.name if self._is_test else self._runner.state.course
        sitting = planning.by_ear(self._misses, clock.fresh_seed(), "spelling", after)
        window.set_fragment(self._paper.route.fragment)  # Back will lead to this result.
        sit(self, self._paper.attempt(sitting.seed), sitting)

    def do_again(self, _: Element) -> None:
        """It replaces the address, so that Back does not show the next pupil the words."""
        self.app.router.replace(self._paper.route)

    def _link(self) -> str:
        if not self._runner.state.pupil:
            self.root.fill(complaint="Type your name first.")
            self.root.find("input").focus()
            return ""
        try:
            code = hand_ins.write(hand_ins.hand_in_of(self._runner.state, self._list))
        except LinkError as error:
            self.root.fill(complaint=str(error))
            return ""
        return window.link_to(hand_ins.ROUTE + code)

    def _row(self, entry: ListWord, first: FirstTry) -> Element:
        row, is_right = dom.clone("test-try"), first.grade is not Grade.AGAIN
        row.set_class("solved" if is_right else "missed")
        row.fill(verdict="Right" if is_right else "Wrong")
        capitals = capitals_count(each.written for each in self._list.without_twins)
        places = row.part("typed"), row.part("written")
        show_marks(first.answer, entry.written, places, capitals=capitals)
        return row
