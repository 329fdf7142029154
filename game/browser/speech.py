"""The browser's own voice."""

import js


def is_supported() -> bool:
    return bool(getattr(js, "speechSynthesis", None))


def say(text: str) -> None:
    utterance = js.SpeechSynthesisUtterance.new(text)
    utterance.lang = "en"
    # Some voices are a service. One on the device works offline, and keeps the word private.
    voices = js.speechSynthesis.getVoices()
    if local := [voice for voice in voices if voice.localService and voice.lang.startswith("en")]:
        utterance.voice = max(local, key=lambda voice: voice.default)
    js.speechSynthesis.cancel()
    js.speechSynthesis.speak(utterance)
