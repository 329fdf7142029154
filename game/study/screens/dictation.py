"""A word is dictated. With no voice, or with sound off, it is shown and then covered."""

from collections.abc import Callable

from game.browser import dom, speech
from game.study.rules.cards import Card
from game.study.screens.card import CardView
from game.ui.parts.announcer import announce
from game.ui.screen import Screen

RATE = 0.85
SHOWN_MS = 2500
SHOWN_MS_A_LETTER = 200


class Dictation:
    def __init__(self, screen: Screen, view: CardView, card: Card, on_seen: Callable[[], None]):
        self._screen, self._view, self._card, self._on_seen = screen, view, card, on_seen
        self._controls = dom.clone("study-dictation")
        self._timer = 0
        view.root.part("dictation").set_children(self._controls)

    def begin(self, *, is_aloud: bool) -> None:
        self._controls.control("hear").show(speech.has_voice())
        if is_aloud:
            self._controls.fill(see="I can’t hear it")
            self.say()
        else:
            self.show()

    def say(self) -> None:
        """The voice reads as a teacher would: the word, its sentence, and the word again."""
        word, sentence = self._card.written, self._card.example
        speech.say(*((word, sentence, word) if sentence else (word,)), rate=RATE)

    def show(self) -> None:
        card = self._card
        self._on_seen()
        self._view.show_headword(card.written)
        self._view.root.fill(task="Look, cover, and type it")
        self._view.root.fill(example=card.blanked_example)
        self._view.root.set_class("covered", False)
        self._controls.fill(see="Show it again")
        self._controls.set_class("unheard")
        announce(card.written)
        self._screen.cancel(self._timer)
        shown_ms = SHOWN_MS + SHOWN_MS_A_LETTER * len(card.written)
        self._timer = self._screen.after(shown_ms, self.cover)

    def cover(self) -> None:
        if self._timer:
            self._screen.cancel(self._timer)
            self._timer = 0
            self._view.root.fill(headword="")
            self._view.root.set_class("covered")

    def end(self) -> None:
        self.cover()
        self._view.root.set_class("covered", False)
        self._controls.remove()
        speech.stop()
