"""Vocabula's cues: pencil, paper, and a music box."""

from game.core.play.cues import Cue, Voice, note
from game.vocabula.rules.moves import Event

PENTATONIC = (0, 2, 4, 7, 9)


def letter_note(position: int) -> Cue:
    """A pencil tap, and a note that climbs with the row. The first letter is position 1."""
    octave, step = divmod(position - 1, len(PENTATONIC))
    return (
        Voice("sine", note(7 + 12 * octave + PENTATONIC[step]), 0.34, 0.3),
        Voice("noise", 2600, 0.03, 0.14, attack=0.001),
    )


def _strokes(pitch: float, count: int, apart: float, gain: float) -> Cue:
    """The strokes go to and fro, as a pencil or a rubber goes."""
    return tuple(
        Voice("noise", pitch * (1 + at % 2 / 3), apart * 1.6, gain, at * apart, attack=apart / 3)
        for at in range(count)
    )


def _tune(steps: tuple[int, ...], apart: float, start: float = 0) -> Cue:
    return tuple(
        Voice("triangle", note(step), 0.7, 0.2, start + at * apart) for at, step in enumerate(steps)
    )


SCRIBBLE: Cue = (*_strokes(3800, 4, 0.07, 0.25), Voice("sine", note(28), 0.5, 0.16, start=0.3))
DROP: Cue = (Voice("sine", 500, 0.14, 0.35, glide_to=1300), *_tune((26, 31), 0.07, start=0.1))

CUES: dict[Event, Cue] = {
    Event.DEALT: (Voice("noise", 700, 0.42, 0.4, glide_to=2800, attack=0.16),),
    Event.RETURNED: _strokes(600, 2, 0.06, 0.6),
    Event.SHUFFLED: _strokes(2000, 7, 0.05, 0.3),
    Event.LETTER_HINTED: SCRIBBLE,
    Event.CLUE_SHOWN: SCRIBBLE,
    Event.DEFINITION_SHOWN: SCRIBBLE,
    Event.WRONG: (
        Voice("triangle", 170, 0.2, 0.4, glide_to=120),
        Voice("triangle", 140, 0.3, 0.4, start=0.13, glide_to=95),
    ),
    Event.SOLVED: _tune((19, 23, 26, 31), 0.08, start=0.12),
    Event.SKIPPED: _tune((4, -1), 0.2),
    Event.FINISHED: _tune((7, 11, 14, 19, 14, 19, 23), 0.13),
}
