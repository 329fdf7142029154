"""Renders music ahead of time into a loop, so that playing it takes nothing from the game."""

import asyncio
from functools import partial
from typing import Any

import js
from pyodide.ffi import to_js

from game.browser import audio
from game.browser.recordings import Recording
from game.core.play.music import Music, Track

SAMPLE_RATE = 22_050
LEVEL = 0.65  # This leaves room for the effects that are played over it.
RING_SECONDS = 3  # for which the last bar is still heard under the first
BREATH_SECONDS = 0.04  # between one held note and the next
VIBRATO_HERTZ = 5
# A hall is a few echoes that never coincide. Each is so many steps late, and comes back so loud.
ECHOES = ((0.23, 0.55), (0.37, 0.5), (3, 0.4))


async def rendered(music: Music) -> Recording:
    studio = _studio(music.seconds + RING_SECONDS)
    hall = _hall(studio, music.step)
    for track in music.tracks:
        await asyncio.sleep(0)  # so that a tap never waits for more than one track
        output = _perform(studio, track)
        output.connect(studio.destination)
        output.connect(audio.node("Gain", within=studio, gain=track.instrument.echo)).connect(hall)
    performance = await studio.startRendering()
    # What rings on after the end is laid over the beginning, so that the loop has no seam.
    studio = _studio(music.seconds)
    for offset in (0, music.seconds):
        source = audio.source_of(performance, within=studio)
        source.connect(audio.node("Gain", within=studio, gain=LEVEL)).connect(studio.destination)
        source.start(0, offset)
    return Recording(await studio.startRendering())


def _studio(seconds: float) -> Any:
    return js.OfflineAudioContext.new(1, round(seconds * SAMPLE_RATE), SAMPLE_RATE)


def _hall(studio: Any, step: float) -> Any:
    node = partial(audio.node, within=studio)
    walls = node("BiquadFilter", "lowpass", frequency=2200)
    for steps, share in ECHOES:
        delay = studio.createDelay(steps * step)
        delay.delayTime.value = steps * step
        echo = walls.connect(delay).connect(node("Gain", gain=share))
        echo.connect(delay)
        echo.connect(studio.destination)
    return walls


def _perform(studio: Any, track: Track) -> Any:
    """One source sounds throughout, and each note moves its pitch and opens its envelope."""
    instrument, node = track.instrument, partial(audio.node, within=studio)
    if instrument.harmonics:
        source = pitched = node("Oscillator")
        sines = [0, *instrument.harmonics]
        source.setPeriodicWave(studio.createPeriodicWave(to_js([0] * len(sines)), to_js(sines)))
    else:
        source = audio.source_of(audio.noise(), loop=True, within=studio)
        pitched = source.connect(node("BiquadFilter", "bandpass"))
    if instrument.vibrato:
        tremor = node("Oscillator", frequency=VIBRATO_HERTZ)
        tremor.connect(node("Gain", gain=instrument.vibrato)).connect(pitched.detune)
        tremor.start()
    envelope = pitched.connect(node("Gain", gain=0))
    pitch, loudness = pitched.frequency, envelope.gain
    for start, seconds, hertz in track.notes:
        pitch.setValueAtTime(hertz * instrument.drop, start)
        if instrument.drop != 1:
            pitch.exponentialRampToValueAtTime(hertz, start + seconds / 2)
        release = start + min(instrument.hold, seconds - BREATH_SECONDS)
        loudness.setTargetAtTime(instrument.gain, start, instrument.attack)
        loudness.setTargetAtTime(0, release, instrument.decay)
    source.start()
    return envelope
