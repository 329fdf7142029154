"""Each of these events of a sitting has its sound."""

from game.core.play.cues import Cue, Voice, note
from game.study.rules.moves import Event

CUES: dict[Event, Cue] = {
    Event.MOVED: (Voice("sine", note(7), 0.08, 0.3),),
    Event.HINTED: (Voice("sine", note(12), 0.3, 0.25, glide_to=note(19)),),
    Event.WRONG: (Voice("triangle", note(-10), 0.3, 0.4, glide_to=note(-13)),),
    Event.NOT_MEANT: (Voice("sine", note(4), 0.15, 0.3), Voice("sine", note(4), 0.2, 0.3, 0.16)),
    Event.SOLVED: (Voice("sine", note(12), 0.4, 0.3), Voice("sine", note(19), 0.6, 0.3, 0.1)),
    Event.MISSED: (Voice("sine", note(0), 0.25, 0.3), Voice("sine", note(-5), 0.45, 0.3, 0.14)),
}
