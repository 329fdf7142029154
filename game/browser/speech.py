"""Speaks with the browser's own voices. A language is a tag, and the empty one is any English."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js

from game.browser import clock
from game.browser.bridge import lasting_proxy

PATIENCE_MS = 5000  # iOS drops some speech without a word, so silence counts as a failure.
CUT_SHORT = ("canceled", "interrupted")

_on_failure: list[Callable[[], None]] = []  # of what is being said
_deadlines: list[int] = []


def is_supported() -> bool:
    """Says whether there is anything to ask. Some browsers speak though they list no voices."""
    return bool(getattr(js, "speechSynthesis", None))


def has_voice(language: str = "") -> bool:
    """Says whether it can be spoken right now, so that a question may depend on it."""
    return bool(_usable(_voices_of(language)))


def say(
    *phrases: str, rate: float = 1, language: str = "", on_failure: Callable[[], None] | None = None
) -> None:
    """Speaks the phrases in turn, in place of whatever is being said, and in no other language."""
    stop()
    _on_failure.extend([on_failure] if on_failure else [])
    if not is_supported() or (language and not has_voice(language)):
        _fail()
        return
    voices = _voices_of(language)
    accent = _accent(_usable(voices))
    voice = _voice_to_name(voices, accent, is_chosen=bool(language))
    _deadlines.append(clock.after(PATIENCE_MS, _fail))
    for phrase in phrases:
        utterance = js.SpeechSynthesisUtterance.new(phrase)
        utterance.lang, utterance.rate = accent, rate
        utterance.onstart, utterance.onerror = _listeners()
        if voice:
            utterance.voice = voice
        js.speechSynthesis.speak(utterance)


def stop() -> None:
    _on_failure.clear()
    _stop_waiting()
    if is_supported():
        js.speechSynthesis.cancel()


@cache
def _listeners() -> tuple[Any, Any]:
    """These two proxies serve every utterance."""

    def on_error(event: Any) -> None:
        if getattr(event, "error", "") not in CUT_SHORT:
            _fail()

    return lasting_proxy(lambda *_: _stop_waiting()), lasting_proxy(on_error)


def _stop_waiting() -> None:
    while _deadlines:
        clock.cancel(_deadlines.pop())


def _fail() -> None:
    _stop_waiting()
    while _on_failure:
        _on_failure.pop()()


def _tag(voice: Any) -> str:
    return str(voice.lang).replace("_", "-")  # Android writes en_GB.


def _voices_of(language: str) -> list[Any]:
    voices = js.speechSynthesis.getVoices() if is_supported() else []
    return [voice for voice in voices if f"{_tag(voice)}-".startswith(f"{language or 'en'}-")]


def _usable(voices: list[Any]) -> list[Any]:
    """A remote voice sends the text away and fails offline, so it is the last resort."""
    local = [voice for voice in voices if voice.localService]
    return local if local or not js.navigator.onLine else voices


def _accent(voices: list[Any]) -> str:
    """Picks the player's own accent if a voice has it, and otherwise a common one that does."""
    offered = list(map(_tag, voices))
    wishes = [js.navigator.language, "en-US", "en-GB", *offered]
    return next((lang for lang in wishes if lang in offered), "en-US")


def _voice_to_name(voices: list[Any], accent: str, *, is_chosen: bool) -> Any:
    """Left to itself, a browser may pick a remote voice, or its usual one for any language.
    Safari is best left to choose: it calls every voice the default, and lists joke voices first."""
    usable = _usable(voices)
    fitting = [voice for voice in usable if _tag(voice) == accent]
    defaults = [voice for voice in fitting if getattr(voice, "default", False)]
    if len(defaults) > 1 or not (is_chosen or len(usable) < len(voices)):
        return None
    return next(iter(defaults + fitting), None)
