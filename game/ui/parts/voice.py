"""A word is spoken at a press, and a voice that fails says so."""

from game.browser import speech
from game.ui.parts import effects

FAILED = "This device’s voice could not say that."


def speak(text: str, language: str = "") -> None:
    speech.say(text, language=language, on_failure=lambda: effects.toast(FAILED))
