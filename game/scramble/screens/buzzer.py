"""The end of a Speed Round: a curtain over the results, which takes the taps still on their way."""

from game.browser import clock, dom
from game.scramble.rules import wording
from game.scramble.rules.round import Round
from game.ui.parts.view import View
from game.ui.screen import Screen
from game.ui.widgets import counted

CURTAIN_MS = 1600  # as long as its animation


def drop_curtain(play: Screen, results: View, state: Round) -> None:
    curtain = dom.clone("scramble-buzzer")
    headline, reveal = wording.verdict(state, play.app.words.pack)
    curtain.fill(headline=headline, reveal=reveal, tally=counted(state.solved, "word"))
    results.root.append(curtain)
    clock.after_at_most(CURTAIN_MS, curtain.remove)
