"""Music as data: a tune, its chords, and the parts that play them. `game.browser.music` renders it.

A bar is a row of equal steps, in which `-` holds the note before and `.` is a rest. A tune names
its notes, as in `C#5`. An accompaniment gives degrees of the bar's chord: 1, 3, 5 or 8.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.play.cues import note

_NATURALS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_MAJOR = {"1": 0, "3": 4, "5": 7, "8": 12}
_MINOR = _MAJOR | {"3": 3}


class Instrument(NamedTuple):
    """An instrument plays one note at a time. With no harmonics, it is a band of noise."""

    harmonics: tuple[float, ...]
    gain: float
    attack: float  # This and the next two are seconds.
    hold: float  # at most, before the note begins to die away
    decay: float
    vibrato: float = 0  # cents
    drop: float = 1  # A drum starts this many times above its pitch.
    echo: float = 0  # the share that is sent round the hall


class Note(NamedTuple):
    start: float
    seconds: float
    hertz: float


class Track(NamedTuple):
    instrument: Instrument
    notes: list[Note]


class Music(NamedTuple):
    """Music goes round and round. `step` is the length of its shortest note."""

    tracks: list[Track]
    step: float
    seconds: float


class Part(NamedTuple):
    instrument: Instrument
    octave: int
    figure: str  # played in every bar


class Piece(NamedTuple):
    """A piece is played through once by each of its leads, each so many octaves up."""

    step: float
    bars: tuple[tuple[str, str], ...]  # a chord, and the tune over it
    leads: tuple[tuple[Instrument, int], ...]
    parts: tuple[Part, ...]


def arranged(piece: Piece) -> Music:
    tune = [step for _, bar in piece.bars for step in bar.split()]
    chords = [chord for chord, _ in piece.bars] * len(piece.leads)
    tracks = []
    for turn, (lead, octaves) in enumerate(piece.leads):
        steps = [step if step in "-." else semitones(step) + 12 * octaves for step in tune]
        tracks.append(Track(lead, _notes(["."] * (turn * len(tune)) + steps, piece.step)))
    for instrument, octave, figure in piece.parts:
        steps = [_degree(step, chord, octave) for chord in chords for step in figure.split()]
        tracks.append(Track(instrument, _notes(steps, piece.step)))
    return Music(tracks, piece.step, piece.step * len(tune) * len(piece.leads))


def semitones(name: str) -> int:
    """Counts from middle C.

    >>> semitones("A4"), semitones("Bb3"), semitones("C#5")
    (9, -2, 13)
    """
    return _NATURALS[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) - 4)


def _degree(step: str, chord: str, octave: int) -> int | str:
    if step in "-.":
        return step
    root = chord.removesuffix("m")
    return semitones(f"{root}{octave}") + (_MAJOR if root == chord else _MINOR)[step]


def _notes(steps: Iterable[int | str], seconds: float) -> list[Note]:
    notes: list[Note] = []
    for number, step in enumerate(steps):
        if isinstance(step, int):
            notes.append(Note(number * seconds, seconds, note(step)))
        elif step == "-":
            notes[-1] = notes[-1]._replace(seconds=notes[-1].seconds + seconds)
    return notes
