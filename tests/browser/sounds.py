"""Renders a page's sounds offline. Open it with `init_script=RECORDER`, play, then `render`."""

from itertools import combinations
from math import dist
from typing import NamedTuple

# The synthesiser reads the time once for each cue, so each cue gets three seconds to itself.
RECORDER = """
window.cuesPlayed = 0;
window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 16000 * 3 * 60, 16000); window.recording = this; }
  get currentTime() { return 3 * window.cuesPlayed++; }
  get state() { return "running"; }
};
"""

MEASURE = """async (wanted) => {
  const all = (await recording.startRendering()).getChannelData(0);
  const pitches = Array.from({ length: 78 }, (_, step) => 55 * 2 ** (step / 11));
  const strength = (samples, hertz) => {
    const turn = 2 * Math.cos(2 * Math.PI * hertz / 16000);
    let total = 0;
    for (let start = 0; start < 24000; start += 400) {
      let a = 0, b = 0;
      for (let at = start; at < start + 400; at++) [a, b] = [samples[at] + turn * a - b, a];
      total += a * a + b * b - turn * a * b;
    }
    return Math.sqrt(total);
  };
  const unit = (values) => values.map((value) => value / (Math.hypot(...values) || 1));
  return wanted.map((cue) => {
    const slot = all.subarray(cue * 48000, (cue + 1) * 48000);
    const samples = new Float32Array(48000);  // from its first sound, as a cue may wait its turn
    samples.set(slot.subarray(Math.max(0, slot.findIndex((sample) => sample !== 0))));
    const loudness = Array.from({ length: 30 }, (_, part) =>
      Math.hypot(...samples.subarray(part * 800, (part + 1) * 800)));
    return [
      samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      (samples.findLastIndex((sample) => Math.abs(sample) > 0.002) + 1) / 16000,
      [...unit(pitches.map((hertz) => strength(samples, hertz))), ...unit(loudness)],
    ];
  });
}"""


class Heard(NamedTuple):
    peak: float
    seconds: float
    shape: list  # its spectrum and then its loudness over time, each of length 1


def cues_played(page):
    return page.evaluate("cuesPlayed")


def last_cue(page):
    return cues_played(page) - 1


def render(page, cues):
    """`cues` maps a name to the number that `last_cue` gave. A page renders only once."""
    measured = page.evaluate(MEASURE, list(cues.values()))
    return {name: Heard(*each) for name, each in zip(cues, measured, strict=True)}


def assert_audible_unclipped_and_distinct(heard):
    for name, sound in heard.items():
        assert 0.03 < sound.peak < 1, f"{name} peaks at {sound.peak}"
    for one, other in combinations(heard, 2):
        assert dist(heard[one].shape, heard[other].shape) > 0.4, f"{one} sounds like {other}"
