"""Plays sound that is not a short cue: decoded files, and loops that fade in and out."""

from typing import Any

from pyodide.ffi import JsException, to_js

from game.browser import audio, host

FADE_SECONDS = 0.5


class Recording:
    def __init__(self, buffer: Any) -> None:
        self.buffer = buffer  # for this package only

    @classmethod
    async def load(cls, path: str) -> "Recording | None":
        """Gives None if the file cannot be had or will not decode."""
        try:
            body = to_js(await host.fetch(path))
            return cls(await audio.context().decodeAudioData(body.buffer))
        except (OSError, JsException):
            return None

    def play(self, volume: float, delay: float = 0) -> None:
        context, source = audio.context(), audio.source_of(self.buffer)
        source.connect(audio.node("Gain", gain=volume)).connect(context.destination)
        source.start(context.currentTime + delay)


class Loop:
    """A loop starts silent."""

    def __init__(self, recording: Recording) -> None:
        self._source = audio.source_of(recording.buffer, loop=True)
        self._output = self._source.connect(audio.node("Gain", gain=0))
        self._output.connect(audio.context().destination)
        self._source.start()

    def fade_to(self, volume: float) -> None:
        self._output.gain.setTargetAtTime(volume, audio.context().currentTime, FADE_SECONDS)

    def stop(self) -> None:
        now = audio.context().currentTime
        self._output.gain.setTargetAtTime(0, now, FADE_SECONDS / 5)
        self._source.stop(now + FADE_SECONDS)
