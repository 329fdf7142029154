"""Review's cues."""

from game.core.play.cues import Cue, Voice, note
from game.shell.review.sitting import Event

CUES: dict[Event, Cue] = {
    Event.MOVED: (Voice("sine", note(7), 0.08, 0.3),),
    Event.HINTED: (Voice("sine", note(12), 0.3, 0.25, glide_to=note(19)),),
    Event.WRONG: (Voice("triangle", note(-10), 0.3, 0.4, glide_to=note(-13)),),
    Event.SOLVED: (Voice("sine", note(12), 0.4, 0.3), Voice("sine", note(19), 0.6, 0.3, 0.1)),
}
