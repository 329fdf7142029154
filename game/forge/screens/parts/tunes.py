"""The music of each region, and how it tightens for a keeper."""

from math import inf

from game.core.play.music import Instrument, Part, Piece
from game.forge.rules.battle.foes import has_phase_to_come
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.state import Run

# A phone's speaker plays little under 300 Hz, so the low instruments are rich in harmonics.
MUSIC_BOX = Instrument((1, 0.12, 0, 0.22, 0, 0.05), 0.17, 0.002, 0.012, 0.42, echo=0.5)
FLUTE = Instrument((1, 0.22, 0.1, 0.03), 0.12, 0.04, inf, 0.08, vibrato=11, echo=0.55)
VIOL = Instrument((1, 0.7, 0.5, 0.3, 0.25, 0.12, 0.08), 0.15, 0.05, inf, 0.07, vibrato=14, echo=0.4)
HORN = Instrument((1, 0.85, 0.55, 0.3, 0.14, 0.06), 0.17, 0.025, inf, 0.05, vibrato=5, echo=0.45)
BELL = Instrument((1, 0.5, 0.25, 0, 0.2, 0, 0, 0.08), 0.17, 0.002, 0.012, 0.6, echo=0.55)
HARP = Instrument((1, 0.4, 0.18, 0.08), 0.085, 0.003, 0.015, 0.2, echo=0.4)
CHOIR = Instrument((1, 0.5, 0.3, 0.05), 0.035, 0.3, inf, 0.2, vibrato=7, echo=0.7)
BASS = Instrument((1, 0.7, 0.45, 0.25, 0.12), 0.15, 0.006, 0.06, 0.3)
BOWS = Instrument((1, 0.6, 0.55, 0.4, 0.3, 0.25, 0.15, 0.1), 0.11, 0.006, 0.06, 0.04, echo=0.15)
DRUM = Instrument((1, 0.4, 0.2), 0.2, 0.002, 0.02, 0.09, drop=2.5, echo=0.15)
RATTLE = Instrument((), 0.16, 0.001, 0.006, 0.03, echo=0.2)

# fmt: off
READING_ROOMS = Piece(0.29, (  # a waltz for a music box, in D minor
    ("Dm", "A4 - D5 - E5 F5"),   ("C", "E5 - - D5 C5 -"),
    ("Bb", "D5 - F5 - G5 A5"),   ("F", "A5 - - G5 F5 -"),
    ("Gm", "G5 - Bb5 - A5 G5"),  ("Dm", "F5 - A5 - D5 -"),
    ("Gm", "G5 - - F5 E5 D5"),   ("A", "C#5 - E5 - A4 -"),
    ("Dm", "A4 - D5 - E5 F5"),   ("C", "E5 - - D5 C5 -"),
    ("Bb", "D5 - F5 - G5 Bb5"),  ("F", "C6 - - Bb5 A5 -"),
    ("Gm", "Bb5 - G5 - D5 G5"),  ("Dm", "A5 - F5 - D5 F5"),
    ("A", "E5 - - D5 C#5 E5"),   ("Dm", "D5 - - - . ."),
), ((MUSIC_BOX, 0), (VIOL, -1)), (
    Part(BASS, 2, "1 - - - . ."), Part(HARP, 3, ". . 5 . 5 ."), Part(HARP, 4, ". . 3 . 1 ."),
    Part(CHOIR, 3, "3 - - - - -"),
))
DROWNED_STACKS = Piece(0.32, (  # a boat song, in E minor
    ("Em", "B4 - - G4 - A4"),    ("C", "G4 - - E4 - -"),
    ("Em", "B4 - - E5 - F#5"),   ("Bm", "D5 - - B4 - -"),
    ("Am", "C5 - E5 A5 - G5"),   ("Em", "G5 - F#5 E5 - B4"),
    ("F", "C5 - - A4 - C5"),     ("B", "B4 - - D#5 - -"),
    ("Em", "E5 - - B4 - E5"),    ("C", "G5 - - E5 - -"),
    ("G", "D5 - G5 B5 - A5"),    ("D", "A5 - - F#5 - -"),
    ("Am", "E5 - A5 C5 - E5"),   ("C", "G5 - E5 C5 - B4"),
    ("B", "F#4 - B4 D#5 - F#5"), ("Em", "E5 - - - - ."),
), ((FLUTE, 0), (BELL, 0)), (
    Part(BASS, 2, "1 - - 5 - -"), Part(HARP, 3, "1 5 8 3 8 5"), Part(CHOIR, 4, "3 - - - - -"),
))
ASHEN_VAULT = Piece(0.27, (  # a slow march, in C minor
    ("Cm", "C4 - - C4 G4 - - -"),       ("Cm", "G4 - F4 Eb4 D4 - Eb4 -"),
    ("Ab", "C4 - - C4 Ab4 - - -"),      ("G", "G4 - F4 Eb4 D4 - - -"),
    ("Cm", "C4 - - C4 G4 - C5 -"),      ("Eb", "Bb4 - - Ab4 G4 - Eb4 -"),
    ("Fm", "F4 - Ab4 - C5 - D5 C5"),    ("G", "B4 - - - G4 - - ."),
    ("Ab", "Eb5 - - Eb5 C5 - Ab4 -"),   ("Eb", "Bb4 - - Bb4 G4 - Eb4 -"),
    ("Fm", "Ab4 - - Ab4 F4 - G4 Ab4"),  ("Cm", "G4 - - - C5 - - -"),
    ("Db", "Db5 - - Db5 F5 - Db5 -"),   ("Ab", "C5 - - Bb4 Ab4 - C5 -"),
    ("G", "B4 - G4 - D5 - B4 -"),       ("Cm", "C5 - - - - - . ."),
), ((HORN, 0), (BELL, 1)), (
    Part(BASS, 2, "1 - . 1 5 - 1 -"), Part(HARP, 3, ". . 5 . . . 8 ."),
    Part(CHOIR, 3, "3 - - - - - - -"), Part(RATTLE, 6, ". . 1 . . . 1 1"),
))
# fmt: on

PIECES = (READING_ROOMS, DROWNED_STACKS, ASHEN_VAULT)
# Each degree of tension shortens the step by this much, and brings in more of these parts, each of
# which has a figure for a bar of six steps and one for a bar of eight.
QUICKENING = 0.8
TIGHTENING = (
    ((DRUM, 2, "1 . . 1 . 1", "1 . . 1 1 . 1 ."), (BOWS, 3, "1 1 5 1 8 5", "1 1 5 1 8 1 5 1")),
    ((RATTLE, 7, "1 1 1 8 1 1", "1 1 8 1 1 1 8 1"), (BOWS, 4, "5 . 3 5 . 8", "5 . 3 5 . 3 8 5")),
)


def piece_at(run: Run | None) -> Piece:
    """A stage has the music of the region that its keeper haunts, and a menu has the first."""
    if run is None:
        return PIECES[0]
    place = place_of(run)
    haunt = ALL_CREATURES[place.keeper].haunt
    region = haunt.act if haunt else len(PIECES)
    if run.phase != "battle" or place.kind != "keeper":
        return piece_for(region, tension=0)
    return piece_for(region, tension=2 if run.foe.phase and not has_phase_to_come(run.foe) else 1)


def piece_for(region: int, tension: int) -> Piece:
    """Regions count from 1. Tension is 0 on the way, 1 before a keeper and 2 in its last phase."""
    piece = PIECES[region - 1]
    steps = len(piece.bars[0][1].split())
    added = [
        Part(instrument, octave, figure)
        for degree in TIGHTENING[:tension]
        for instrument, octave, *figures in degree
        for figure in figures
        if len(figure.split()) == steps
    ]
    return piece._replace(step=piece.step * QUICKENING**tension, parts=(*piece.parts, *added))
