"""The card on the desk has a question on its face, and the answer on its back."""

import re

from game.browser import dom, speech
from game.core.learning.repetition import Grade
from game.core.words.definitions import Sense
from game.core.words.stems import BLANK
from game.study.rules import marking
from game.study.rules.cards import Card
from game.study.rules.questions import Kind, Question
from game.study.rules.sitting import Sitting
from game.study.screens.marks import show_marks
from game.ui.screen import Screen
from game.ui.widgets import counted
from game.ui.words.word_card import Showing, show_translation, show_word_card

LONG_PROMPT = 110  # characters: past this, it is set smaller so that a phone shows it all
SIMILAR_SHOWN = 4
NO_MEANING = "We have no meaning for this word. It begins with {}."


class CardView:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.root = dom.clone("study-card")
        screen.root.part("pile").set_children(self.root)

    def show_face(self, kind: Kind, question: Question, card: Card) -> None:
        root, face = self.root, kind.row.face
        root.fill(task=kind.row.task, clue=question.clue)
        root.fill(pos="" if face in ("lesson", "voice") else card.pos)
        if face in ("lesson", "word"):
            self.show_headword(question.prompt)
        elif face != "voice":
            self._show_prompt(question.prompt or NO_MEANING.format(card.word[0].upper()))
        if face == "lesson":
            self._teach(card)
        elif kind.is_typed and face != "voice":
            root.fill(outline=marking.outline(question.answer))
            root.part("outline").set_attribute("aria-label", _describe(question.answer))
        self._offer_speaker(face == "word")

    def show_back(self, sitting: Sitting, question: Question, card: Card, capitals: bool) -> None:
        root, kind = self.root, sitting.kind
        root.fill(outline="", message="", clue="")
        if kind.row.face == "gap":
            self._show_prompt(question.prompt, filled=question.answer, example=card.filled_gap)
            root.fill(clue=card.meaning)
        else:
            self._show_prompt("" if kind.row.face == "word" else card.meaning)
            root.fill(example=card.example)
        place = root.part("answer-translation")
        self._screen.spawn(show_translation(self._screen.app, place, card.word, card.meaning))
        if kind.is_typed:
            self.show_headword(question.answer)
            self._offer_speaker(True)
            if sitting.grades[-1] is Grade.AGAIN:
                places = root.part("typed"), root.part("headword")
                show_marks(sitting.answers[-1], question.answer, places, capitals=capitals)

    def show_headword(self, written: str) -> None:
        self.root.fill(headword=written)
        self.root.part("headword").set_style("--letters", max(len(written), 1))

    def describe(self) -> str:
        """The description holds all that a screen reader needs of the card."""
        parts = [self.root.part(name).text for name in ("task", "headword", "prompt", "clue")]
        parts.append(self.root.part("outline").attribute("aria-label"))
        return " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts if part)

    def _teach(self, card: Card) -> None:
        """The sense that will be asked comes first. Beside a list's own, ours are shown too."""
        sense = Sense(card.pos, card.own_meaning or card.meaning, card.example)
        showing = Showing.EVERYTHING if card.own_meaning else Showing.EXAMPLE
        place = self.root.part("senses")
        show_word_card(self._screen, place, card.word, sense, showing=showing, voice=card.language)
        if card.similar:
            self.root.fill(similar=f"Close in meaning: {', '.join(card.similar[:SIMILAR_SHOWN])}")

    def _offer_speaker(self, is_offered: bool) -> None:
        self.root.control("speak").show(is_offered and speech.is_supported())

    def _show_prompt(self, text: str, filled: str = "", example: str = "") -> None:
        place = self.root.part("prompt")
        place.set_class("long", len(text) > LONG_PROMPT)
        # A picked answer is in lower case, even where it begins the sentence.
        sought = rf"(?i)\b({re.escape(filled)})\b" if filled else f"({BLANK})"
        pieces = re.split(sought, example or text, maxsplit=1)
        if len(pieces) == 1:
            place.set_text(example or text)
        else:
            before, found, after = pieces
            gap = dom.create("b", "filled" if filled else "gap", found)
            place.set_children(dom.create("span", text=before), gap, dom.create("span", text=after))


def _describe(answer: str) -> str:
    letters = [each for each in answer if each.isalpha()]
    return f"{counted(len(letters), 'letter')}, starting with {answer[0].upper()}"
