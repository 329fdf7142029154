"""Plays sound that is not a short cue: decoded files, and loops that fade in and out."""

from typing import Any

from pyodide.ffi import JsException, to_js

from game.browser import audio, host
from game.core.play.cues import Drone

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
    """A loop starts silent. A drone's oscillators simply keep running, so it has no seam."""

    def __init__(self, sound: Recording | Drone) -> None:
        self._output = audio.node("Gain", gain=0)
        self._output.connect(audio.context().destination)
        if isinstance(sound, Recording):
            self._sources = [audio.source_of(sound.buffer, loop=True)]
            self._sources[0].connect(self._output)
        else:
            self._sources = _choir(sound, self._output)
        for source in self._sources:
            source.start()

    def fade_to(self, volume: float) -> None:
        self._output.gain.setTargetAtTime(volume, audio.context().currentTime, FADE_SECONDS)

    def stop(self) -> None:
        now = audio.context().currentTime
        self._output.gain.setTargetAtTime(0, now, FADE_SECONDS / 5)
        for source in self._sources:
            source.stop(now + FADE_SECONDS)


def _choir(drone: Drone, output: Any) -> list[Any]:
    """Each singer swells at its own slow rate, and all sing through the same vowel."""
    voices = audio.node("Gain", gain=drone.gain)
    for hertz in drone.formants:
        voices.connect(audio.node("BiquadFilter", "bandpass", frequency=hertz, Q=4)).connect(output)
    sources = []
    for pitch, breath_seconds in drone.singers:
        singer = audio.node("Oscillator", "sawtooth", frequency=pitch)
        breath = audio.node("Oscillator", "sine", frequency=1 / breath_seconds)
        swell = audio.node("Gain", gain=0.6)
        breath.connect(audio.node("Gain", gain=0.4)).connect(swell.gain)
        singer.connect(swell).connect(voices)
        sources += [singer, breath]
    return sources
