"""Scramble's cues."""

from game.core.play.cues import Cue, Voice, note
from game.scramble.rules.moves import Event

CLICK: Cue = (
    Voice("triangle", 720, 0.07, 0.4, glide_to=380, attack=0.002),
    Voice("noise", 3200, 0.025, 0.25, attack=0.001),
)
CHIME: Cue = tuple(
    Voice("sine", note(step), 0.55, 0.26, start=0.08 * place)
    for place, step in enumerate((12, 16, 19))
)
BUZZ: Cue = (
    Voice("sawtooth", 116, 0.42, 0.32, glide_to=88, attack=0.02, lowpass=520),
    Voice("square", 110, 0.42, 0.16, glide_to=82, attack=0.02, lowpass=380),
)
WHOOSH: Cue = (Voice("noise", 450, 0.55, 0.6, glide_to=3600, attack=0.2),)
TICK: Cue = (Voice("square", 1900, 0.045, 0.16, attack=0.001, lowpass=4200),)
CELEBRATION: Cue = tuple(
    Voice("triangle", note(step), 0.3 + 0.1 * place, 0.2, start=0.26 + 0.07 * place)
    for place, step in enumerate((19, 24, 28, 31, 36))
)
SIGH: Cue = (
    Voice("triangle", note(2), 0.3, 0.3),
    Voice("triangle", note(-3), 0.6, 0.3, start=0.2),
)

CUES = {
    Event.PLACED: CLICK,
    Event.SOLVED: CHIME,
    Event.WRONG: BUZZ,
    Event.HINTED: WHOOSH,
    Event.TICKED: TICK,
    Event.CELEBRATED: CELEBRATION,
    Event.MISSED: SIGH,
}
