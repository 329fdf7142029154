"""What each of a crossword's events sounds and feels like."""

from game.core.play.cues import Cue
from game.ui.services.sound import SOLVED_BUZZ, TILE_BUZZ, Sound
from game.vocabula.rules.journey.moves import Event, Kind
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.rules.moves import Event as RoundEvent
from game.vocabula.screens import sounds

CUES: dict[Kind, Cue] = {
    Kind.RETURNED: sounds.CUES[RoundEvent.RETURNED],
    Kind.SHUFFLED: sounds.CUES[RoundEvent.SHUFFLED],
    Kind.FOUND: sounds.CUES[RoundEvent.SOLVED],
    Kind.BONUS: sounds.DROP,
    Kind.COARSE: sounds.CUES[RoundEvent.RETURNED],
    Kind.REPEATED: sounds.CUES[RoundEvent.SKIPPED],
    Kind.TOO_SHORT: sounds.CUES[RoundEvent.RETURNED],
    Kind.NOT_A_WORD: sounds.CUES[RoundEvent.WRONG],
    Kind.BOUGHT: sounds.SCRIBBLE,
    Kind.EXPLAINED: sounds.SCRIBBLE,
    Kind.TOO_LITTLE_INK: sounds.CUES[RoundEvent.SKIPPED],
    Kind.FINISHED: sounds.CUES[RoundEvent.FINISHED],
}
BUZZES = {Kind.PLACED: TILE_BUZZ, Kind.BONUS: SOLVED_BUZZ, Kind.FOUND: SOLVED_BUZZ}


def give_feedback(sound: Sound, state: Puzzle, event: Event) -> None:
    sound.play(CUES.get(event.kind) or sounds.letter_note(len(state.tiles.built)))
    if event.kind in BUZZES:
        sound.vibrate(BUZZES[event.kind])
