"""The learner replies with options, a field or the dial, and the buttons under them."""

from game.browser import dom
from game.browser.dom import Element
from game.core.learning.repetition import Grade
from game.study.rules.questions import Kind, Question
from game.study.rules.sitting import Sitting

REASONS = {
    Grade.AGAIN: "Skipped.",
    Grade.HARD: "You got there.",
    Grade.GOOD: "Right first time.",
    Grade.EASY: "Right, and quick.",
}


class Hand:
    def __init__(self, root: Element) -> None:
        self._hand, self._foot = root.part("hand"), root.part("foot")

    @property
    def field(self) -> Element | None:
        return self._hand.query("input")

    def offer(self, kind: Kind, question: Question, *, can_be_known: bool) -> None:
        if kind.row.reply == "none":
            self._hand.set_children()
            self._foot.set_children(dom.clone("study-meet"))
            self._foot.control("know").show(can_be_known)
        elif kind.row.reply == "dial":
            self._hand.set_children(dom.clone("study-dial"))
            self._foot.set_children(dom.clone("study-dial-buttons"))
        else:
            self._foot.set_children(dom.clone("study-skip"))
            if kind.row.reply == "options":
                self._hand.set_children(*map(_option, range(4), question.options))
            elif field := self.field:  # It stays, so that a phone's keyboard does too.
                field.value = ""
            else:
                self._hand.set_children(dom.clone("study-field"))

    def show_verdict(self, sitting: Sitting, question: Question) -> str:
        """It returns the verdict in words, for a screen reader."""
        for at, option in enumerate(options := self._hand.find_all('[data-action="choose"]')):
            is_right = question.options[at] == question.answer
            is_chosen = sitting.answers[-1] == str(at)
            option.set_class("right" if is_right else "chosen" if is_chosen else "passed")
            option.fill(verdict="Right: " if is_right else "Wrong: " if is_chosen else "")
            option.enable(False)
        if not options:
            self._hand.set_children()
        heading, reason = _verdict(sitting)
        self._foot.set_children(dom.clone("study-verdict", grade=heading, reason=reason))
        self._foot.control("next").set_text("Finish" if sitting.is_finished else "Next")
        return reason if sitting.mode.names_grades else f"{heading}. {reason}"


def _option(number: int, text: str) -> Element:
    option = dom.clone("study-option", text=text)
    option.value = str(number)
    option.set_attribute("data-key", number + 1)
    option.set_attribute("aria-keyshortcuts", number + 1)
    return option


def _verdict(sitting: Sitting) -> tuple[str, str]:
    given, was_tried = sitting.grades[-1] or Grade.GOOD, bool(sitting.answers[-1])
    if given is Grade.AGAIN and sitting.tiles and was_tried:
        return "Again", "It took help, so it counts as forgotten."
    if sitting.mode.names_grades:
        is_wrong = was_tried and given is Grade.AGAIN
        return given.name.title(), "Not quite." if is_wrong else REASONS[given]
    if given is Grade.AGAIN:
        return "Not quite" if was_tried else "Here it is", "You’ll see it again in a moment."
    if sitting.kind is Kind.CLAIM:
        return "You know it", ""
    return "You got there" if given is Grade.HARD else "Right", ""
