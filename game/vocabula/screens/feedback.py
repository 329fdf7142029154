"""What each event sounds like, and says to a screen reader."""

from game.core.lists.wordlists import OTHER_WORD
from game.core.words.pack import Pack
from game.ui.app import App
from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.services.sound import SOLVED_BUZZ, TILE_BUZZ
from game.ui.tiles.tile_row import describe_rack, describe_row
from game.vocabula.rules import hints, wording
from game.vocabula.rules.hints import Hint
from game.vocabula.rules.moves import Event
from game.vocabula.rules.round import Round
from game.vocabula.screens.sounds import CUES, letter_note


def give_feedback(app: App, state: Round, events: list[Event]) -> None:
    for event in events:
        is_letter = event is Event.PLACED
        if event is Event.OTHER_WORD:
            effects.toast(OTHER_WORD)
            continue
        app.sound.play(letter_note(len(state.tiles.built)) if is_letter else CUES[event])
        if is_letter or event is Event.SOLVED:
            app.sound.vibrate(TILE_BUZZ if is_letter else SOLVED_BUZZ)
        say(event, state, app.words.pack)


def say(event: Event, state: Round, pack: Pack) -> None:
    match event:
        case Event.DEALT:
            announce(_introduction(state, pack))
        case Event.PLACED | Event.RETURNED:
            announce(describe_row(state.tiles))
        case Event.SHUFFLED:
            announce(describe_rack(state.tiles))
        case Event.LETTER_HINTED:
            announce(f"Hint. {describe_row(state.tiles)}")
        case Event.CLUE_SHOWN:
            announce(f"Clue: {hints.shown(Hint.CLUE, state, pack)}")
        case Event.DEFINITION_SHOWN:
            announce(f"Definition: {hints.shown(Hint.DEFINITION, state, pack)}")
        case Event.WRONG:
            announce(f"Not that one. {describe_rack(state.tiles)}")
        case Event.SOLVED | Event.SKIPPED:
            told = f"{state.dealt.word}. {state.dealt.gloss(pack).definition}"
            earned = f"{state.outcomes[-1].points} points. Score {state.score}."
            announce(f"{wording.verdict(state)} {told} {'' if state.is_warming_up else earned}")


def _introduction(state: Round, pack: Pack) -> str:
    number = state.index - len(state.warm_ups) + 1
    parts = (
        wording.shortfall(state),
        "" if state.is_warming_up else f"Word {number}:",
        wording.prompt(state, pack).rstrip("?") + ".",
        hints.shown(Hint.DEFINITION, state, pack),
        describe_rack(state.tiles),
        describe_row(state.tiles) if state.tiles.built else "",
    )
    return " ".join(filter(None, parts))
