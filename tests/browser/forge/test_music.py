"""The music, as the page renders it and loops it."""

from dataclasses import replace

from playwright.sync_api import expect

from game.core.play.music import arranged
from game.forge.rules.model.state import Battle
from game.forge.screens.parts.tunes import piece_at
from tests.browser.forge.helpers import restage, resumed, type_word
from tests.browser.player import control, saved, stored
from tests.forge.scenes import facing, fighting

HEAR_LOOPS = """{
  window.loops = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    if (this.buffer.duration > 10 && this.loop) loops.push(this);
    start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function (...given) {
    this.isStopped = true;
    stop.apply(this, given);
  };
}"""
PLAYING = "() => loops.filter((loop) => !loop.isStopped).length"

MEASURE = """([step, tune]) => {
  const { buffer } = loops.at(-1), all = buffer.getChannelData(0), rate = buffer.sampleRate;
  const slice = (start, seconds) => all.subarray(start * rate, (start + seconds) * rate);
  const mean = (values) => values.reduce((sum, it) => sum + it) / values.length;
  const level = (samples) => Math.sqrt(mean(samples.map((it) => it * it)));
  const strength = (samples, hertz) => {
    const turn = 2 * Math.cos((2 * Math.PI * hertz) / rate);
    let a = 0, b = 0;
    for (const sample of samples) [a, b] = [sample + turn * a - b, a];
    return a * a + b * b - turn * a * b;
  };
  const every = (gap) => Array.from({ length: buffer.duration / gap }, (_, n) => n * gap);
  const levelAt = (offset) => mean(every(step).map((at) => level(slice(at + offset, 0.04))));
  const isHeard = ([start, seconds, hertz]) => [1 / 1.06, 1.06].every((beside) =>
    strength(slice(start, seconds), hertz) > strength(slice(start, seconds), hertz * beside));
  return {
    seconds: buffer.duration,
    peak: all.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    quietest: Math.min(...every(0.5).map((at) => level(slice(at, 0.5)))),
    seam: Math.abs(all[0] - all.at(-1)),
    pulse: levelAt(0.02) / levelAt(step - 0.045),
    tune: mean(tune.map((note) => +isHeard(note))),
  };
}"""


def test_each_acts_music_has_a_pulse_and_a_tune_and_no_clipping_silence_or_seam(visit):
    settings = stored(settings={"sound": True, "music_volume": 100, "effects_volume": 0})
    page = visit("/", storage=settings, init_script=HEAR_LOOPS, reduced_motion=True)
    scenes = [fighting(), facing("gargoyle", 2)]
    runs = [
        replace(run, battle=Battle(act, run.battle.step)) for act in (1, 2, 3) for run in scenes
    ]
    for count, run in enumerate(runs, 1):
        restage(page, run)
        page.wait_for_function("(count) => loops.length === count", arg=count)
        music = arranged(piece_at(run))
        heard = page.evaluate(MEASURE, [music.step, music.tracks[0].notes + music.tracks[1].notes])
        assert abs(heard["seconds"] - music.seconds) < 0.01, heard
        assert 0.2 < heard["peak"] < 0.6, heard  # which leaves room for the effects
        assert heard["quietest"] > 0.01, heard
        assert heard["seam"] < 0.03, heard
        assert heard["pulse"] > 1.1, heard
        assert heard["tune"] > 0.95, heard
        assert page.evaluate(PLAYING) == 1
    control(page, "mute").click()
    assert page.evaluate(PLAYING) == 0


def test_sound_is_off_until_asked_for_and_is_offered_once(visit):
    run = fighting()
    run = replace(run, foe=run.foe._replace(health=1))
    for accepts in (False, True):
        page = resumed(visit, run, init_script=HEAR_LOOPS, reduced_motion=True)
        type_word(page, "plan")
        expect(control(page, "play-music")).to_be_visible()
        assert (page.evaluate(PLAYING), saved(page, "settings")) == (0, None)
        control(page, "play-music" if accepts else "next").click()
        if accepts:
            page.wait_for_function(PLAYING)
        restage(page, run)
        type_word(page, "plan")
        expect(control(page, "next")).to_be_visible()
        expect(control(page, "play-music")).to_be_hidden()
        assert page.evaluate(PLAYING) == (1 if accepts else 0)
        visit.close()
