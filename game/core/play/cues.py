"""Sounds as data. A cue is a few voices, and `game.browser.audio` plays it."""

from typing import Literal, NamedTuple


class Voice(NamedTuple):
    wave: Literal["sine", "triangle", "square", "sawtooth", "noise"]
    pitch: float  # hertz; for noise, the middle of the band that is let through
    seconds: float
    gain: float
    start: float = 0.0
    glide_to: float | None = None
    attack: float = 0.004
    lowpass: float | None = None


Cue = tuple[Voice, ...]


def note(semitones_above_middle_c: float) -> float:
    hertz: float = 261.63 * 2 ** (semitones_above_middle_c / 12)
    return hertz
