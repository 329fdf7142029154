"""Plays sound that is not a short cue: decoded files, and loops that fade in and out."""

from typing import Any

from pyodide.ffi import JsException, to_js

from game.browser import audio, host
from game.core.play.cues import Drone

FADE_SECONDS = 0.5


class Recording:
    def __init__(self, buffer: Any) -> None:
        self._buffer = buffer

    @classmethod
    async def load(cls, path: str) -> "Recording | None":
        """Gives None if the file cannot be had or will not decode."""
        try:
            body = to_js(await host.fetch(path))
            return cls(await audio.context().decodeAudioData(body.buffer))
        except (OSError, JsException):
            return None

    def play(self, volume: float, delay: float = 0) -> None:
        context = audio.context()
        source = self.source()
        source.connect(_gain(volume)).connect(context.destination)
        source.start(context.currentTime + delay)

    def source(self) -> Any:
        source = audio.context().createBufferSource()
        source.buffer = self._buffer
        return source


class Loop:
    """A loop starts silent. A drone's oscillators simply keep running, so it has no seam."""

    def __init__(self, sound: Recording | Drone) -> None:
        self._output = _gain(0)
        self._output.connect(audio.context().destination)
        if isinstance(sound, Recording):
            self._sources = [sound.source()]
            self._sources[0].loop = True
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
    voices = _gain(drone.gain)
    for hertz in drone.formants:
        vowel = audio.context().createBiquadFilter()
        vowel.type, vowel.frequency.value, vowel.Q.value = "bandpass", hertz, 4
        voices.connect(vowel).connect(output)
    sources = []
    for pitch, breath_seconds in drone.singers:
        singer, breath = _oscillator("sawtooth", pitch), _oscillator("sine", 1 / breath_seconds)
        swell = _gain(0.6)
        breath.connect(_gain(0.4)).connect(swell.gain)
        singer.connect(swell).connect(voices)
        sources += [singer, breath]
    return sources


def _oscillator(wave: str, hertz: float) -> Any:
    node = audio.context().createOscillator()
    node.type, node.frequency.value = wave, hertz
    return node


def _gain(level: float) -> Any:
    node = audio.context().createGain()
    node.gain.value = level
    return node
