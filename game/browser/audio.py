"""Plays cues with Web Audio."""

from functools import cache
from math import sin
from typing import Any

import js
from pyodide.ffi import to_js

from game.core.play.cues import Cue, Voice

SILENCE = 0.0001  # an exponential ramp cannot reach 0
NOISE_SAMPLES = 16_384


def is_supported() -> bool:
    return hasattr(js, "AudioContext")


def context() -> Any:
    """Gives the one audio context, which can wake only while a tap or a key is being handled."""
    audio = _context()
    if audio.state != "running":
        audio.resume()
    return audio


def node(kind: str, shape: str = "", within: Any = None, **levels: float) -> Any:
    """Makes a node, as in `node("Gain", gain=0.5)`, in the live context or `within` another."""
    made = getattr(within or _context(), f"create{kind}")()
    if shape:
        made.type = shape
    for name, level in levels.items():
        getattr(made, name).value = level
    return made


def source_of(buffer: Any, *, loop: bool = False, within: Any = None) -> Any:
    source = node("BufferSource", within=within)
    source.buffer, source.loop = buffer, loop
    return source


def play(cue: Cue, volume: float) -> None:
    now = context().currentTime
    for voice in cue:
        _play_voice(voice, now + voice.start, volume)


@cache
def _context() -> Any:
    return js.AudioContext.new()


def _play_voice(voice: Voice, start: float, volume: float) -> None:
    end = start + voice.seconds
    if voice.wave == "noise":
        source = source_of(noise(), loop=True)
        output = source.connect(node("BiquadFilter", "bandpass", frequency=voice.pitch))
    else:
        source = output = node("Oscillator", voice.wave)
    output.frequency.setValueAtTime(voice.pitch, start)
    if voice.glide_to:
        output.frequency.exponentialRampToValueAtTime(voice.glide_to, end)
    if voice.lowpass:
        output = output.connect(node("BiquadFilter", "lowpass", frequency=voice.lowpass))
    envelope = node("Gain")
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(voice.gain * volume, start + voice.attack)
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end)
    output.connect(envelope).connect(_context().destination)
    source.start(start)
    source.stop(end)


@cache
def noise() -> Any:
    # The low digits of a sine are as good as random to the ear, and far quicker in Python.
    samples = [sin(index * index) * 43758.5 % 2 - 1 for index in range(NOISE_SAMPLES)]
    buffer = _context().createBuffer(1, NOISE_SAMPLES, _context().sampleRate)
    buffer.copyToChannel(js.Float32Array.new(to_js(samples)), 0)
    return buffer
