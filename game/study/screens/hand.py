"""The learner replies with options, a field or the dial, and the buttons under them."""

from collections.abc import Sequence

from game.browser import dom
from game.browser.dom import Element
from game.study.rules.cards import Card
from game.study.rules.questions import Kind, Question
from game.study.rules.sitting import Sitting
from game.study.rules.verdicts import Verdict
from game.ui.words.word_card import draw_translation


class Hand:
    def __init__(self, root: Element) -> None:
        self._hand, self._foot = root.part("hand"), root.part("foot")

    @property
    def field(self) -> Element | None:
        return self._hand.query('[name="answer"]')

    @property
    def explanation(self) -> Element | None:
        """This field asks for the meaning of a new word that has none."""
        return self._hand.query('[name="meaning"]')

    def offer(self, kind: Kind, question: Question, language: str) -> None:
        if kind.row.reply == "none":
            self._hand.set_children()
            self._foot.set_children(dom.clone("study-meet"))
        elif kind.row.reply == "dial":
            self._hand.set_children(dom.clone("study-dial"))
            self._foot.set_children(dom.clone("study-dial-buttons"))
        else:
            self._foot.set_children(dom.clone("study-skip"))
            if kind.row.reply == "options":
                language = language if kind.row.has_translated_options else ""
                self._hand.set_children(*option_buttons(question.options, language))
            elif field := self.field:  # It stays, so that a phone's keyboard does too.
                field.value = ""
            else:
                self._hand.set_children(dom.clone("study-field"))

    def offer_for_lesson(self, card: Card) -> None:
        self._foot.control("know").show(bool(card.clue))
        if not card.meaning and not card.own_meaning:
            self._hand.set_children(dom.clone("study-explanation"))

    def show_verdict(
        self, sitting: Sitting, question: Question, verdict: Verdict, *, can_accept: bool
    ) -> None:
        for at, option in enumerate(options := self._hand.find_all('[data-action="choose"]')):
            is_right = question.options[at] == question.answer
            is_chosen = sitting.answers[-1] == str(at)
            option.set_class("right" if is_right else "chosen" if is_chosen else "passed")
            option.fill(verdict="Right: " if is_right else "Wrong: " if is_chosen else "")
            option.enable(False)
        if not options:
            self._hand.set_children(*([dom.clone("study-accept")] if can_accept else []))
        heading, reason, _ = verdict
        self._foot.set_children(dom.clone("study-verdict", grade=heading, reason=reason))
        self._foot.control("next").set_text("Finish" if sitting.is_finished else "Next")


def option_buttons(texts: Sequence[str], language: str = "") -> list[Element]:
    return [_option(number, text, language) for number, text in enumerate(texts)]


def _option(number: int, text: str, language: str) -> Element:
    option = dom.clone("study-option", text=text)
    draw_translation(option.part("text"), text, language)
    option.value = str(number)
    option.set_attribute("data-key", number + 1)
    option.set_attribute("aria-keyshortcuts", number + 1)
    return option
