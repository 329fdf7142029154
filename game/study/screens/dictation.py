"""A word is dictated. With no voice, or with sound off, it is shown and then covered."""

from collections.abc import Callable

from game.browser import dom, speech
from game.core.lists.languages import language_tagged
from game.study.rules.cards import Card
from game.study.screens.card import CardView
from game.ui.parts.announcer import announce
from game.ui.screen import Screen

RATE = 0.85
SHOWN_MS = 2500
SHOWN_MS_A_LETTER = 200
VOICE_FAILED = "The voice did not work. Try “Hear it” again."
NO_VOICE = "This device has no voice for this list. Ask your teacher to read the word."
NO_CONTEXT = "This word may sound like another, and its sentence could not be loaded."


def read_aloud(card: Card, on_failure: Callable[[], None]) -> None:
    """The voice reads as a teacher would: the word, its sentence, and the word again."""
    word = card.written
    sentence = card.example or language_tagged(card.language).plain_sentence.format(word)
    speech.say(word, sentence, word, rate=RATE, language=card.language, on_failure=on_failure)


class Dictation:
    def __init__(self, screen: Screen, view: CardView, card: Card, on_seen: Callable[[], None]):
        self._screen, self._view, self._card, self._on_seen = screen, view, card, on_seen
        self._controls = dom.clone("study-dictation")
        self._timer = 0
        view.root.part("dictation").set_children(self._controls)

    def begin(self, *, is_aloud: bool) -> None:
        card = self._card
        self._controls.control("hear").show(speech.has_voice(card.language))
        self._controls.fill(see="I can’t hear it")
        self._controls.control("see").show(card.shown == "on request")
        if is_aloud:
            self.say()
            if card.sounds_like_another and not (card.example or card.clue):
                self._tell(NO_CONTEXT)
        elif card.shown == "never":
            self._tell(NO_VOICE)
        else:
            self.show()

    def say(self) -> None:
        self._view.root.fill(message="")
        read_aloud(self._card, self._on_voice_failure)

    def show(self) -> None:
        card = self._card
        self._on_seen()
        self._view.show_headword(card.written)
        self._view.root.fill(task="Look, cover, and type it", message="")
        self._view.root.fill(example=card.blanked_example)
        self._view.root.set_class("covered", False)
        self._controls.fill(see="Show it again")
        self._controls.control("see").show()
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

    def _on_voice_failure(self) -> None:
        self._controls.control("see").show(self._card.shown != "never")
        self._tell(VOICE_FAILED)

    def _tell(self, text: str) -> None:
        self._view.root.fill(message=text)
        announce(text)
