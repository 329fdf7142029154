"""Speaks with the browser's own voice."""

from typing import Any

import js


def is_supported() -> bool:
    """Says whether there is anything to ask. Some browsers speak though they list no voices."""
    return bool(getattr(js, "speechSynthesis", None))


def has_voice() -> bool:
    """Says whether English can be spoken right now, so that a question may depend on it."""
    return any(voice.localService or js.navigator.onLine for voice in _english_voices())


def say(*phrases: str, rate: float = 1) -> None:
    """Speaks the phrases in turn, in place of whatever is being said."""
    if not is_supported():
        return
    stop()
    voices = _english_voices()
    voice = _voice_to_name(voices)
    for phrase in phrases:
        utterance = js.SpeechSynthesisUtterance.new(phrase)
        utterance.lang = _accent([voice] if voice else voices)
        utterance.rate = rate
        if voice:
            utterance.voice = voice
        js.speechSynthesis.speak(utterance)


def stop() -> None:
    if is_supported():
        js.speechSynthesis.cancel()


def _english_voices() -> list[Any]:
    voices = js.speechSynthesis.getVoices() if is_supported() else []
    return [voice for voice in voices if voice.lang.startswith("en")]


def _accent(voices: list[Any]) -> str:
    """Picks the player's own English if a voice has it, and otherwise a common one that does."""
    offered = [str(voice.lang).replace("_", "-") for voice in voices]  # Android writes en_GB.
    wishes = [js.navigator.language, "en-US", "en-GB", *offered]
    return next((lang for lang in wishes if lang in offered), "en-US")


def _voice_to_name(voices: list[Any]) -> Any:
    """Safari is best left to choose: it calls every voice the default, and lists joke voices first.
    Other browsers may choose a remote voice, which fails offline, so a local one is named."""
    local = [voice for voice in voices if voice.localService]
    if len(local) == len(voices):
        return None
    return next((voice for voice in local if voice.default or not js.navigator.onLine), None)
