"""What each event sounds like, looks like, and says to a screen reader."""

from game.core.dailies.dates import whole_seconds
from game.core.lists.wordlists import OTHER_WORD
from game.core.words.pack import Pack
from game.scramble.rules import wording
from game.scramble.rules.moves import Event
from game.scramble.rules.round import Round
from game.scramble.screens.board import Board
from game.scramble.screens.sounds import CUES
from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.services.sound import SOLVED_BUZZ, TILE_BUZZ
from game.ui.tiles.tile_row import describe_rack, describe_row

PULSE_MS = 900


def give_feedback(screen: Screen, board: Board, state: Round, events: list[Event]) -> None:
    for event in events:
        if event in CUES:
            screen.app.sound.play(CUES[event])
        if words := _spoken(event, state, screen.app.words.pack):
            announce(words)
    if Event.PLACED in events:
        screen.app.sound.vibrate(TILE_BUZZ)
    if Event.SOLVED in events:
        screen.app.sound.vibrate(SOLVED_BUZZ)
        effects.burst(screen, board.tiles.slots)
    if Event.CELEBRATED in events:
        effects.flash(screen, screen.root, "celebrating", PULSE_MS)


def _spoken(event: Event, state: Round, pack: Pack) -> str:
    match event:
        case Event.DEALT if state.is_solving:
            opening = f"Word {state.index + 1}. {wording.prompt(state, pack)}."
            return f"{opening} {describe_rack(state.tiles)}"
        case Event.PLACED | Event.RETURNED:
            return describe_row(state.tiles)
        case Event.SHUFFLED:
            return describe_rack(state.tiles)
        case Event.HINTED:
            return f"Hint. {describe_row(state.tiles)}"
        case Event.WRONG:
            return "Try again."
        case Event.OTHER_WORD:
            return OTHER_WORD
        case Event.SOLVED | Event.MISSED:
            return f"{' '.join(wording.verdict(state, pack))}. Score {state.score}."
        case Event.TIME_LOW:
            return f"{whole_seconds(state.ms_left or 0)} seconds left."
    return ""
