"""A turn or a steal is played on Scramble's own board, with the table's scores above it."""

from game.browser import dom
from game.browser.dom import Element
from game.scramble.rules import moves
from game.scramble.rules.moves import Press, has_just_filled
from game.scramble.rules.party import wording
from game.scramble.rules.party.moves import Event, Move
from game.scramble.rules.party.party import Party
from game.scramble.screens import sounds
from game.scramble.screens.board import Board
from game.scramble.screens.feedback import give_feedback
from game.scramble.screens.party.scoreboard import draw_scores
from game.scramble.screens.play import KEYS
from game.ui.parts import dialog
from game.ui.rounds.play import RoundPlay
from game.ui.screen import Screen, plays

QUIT = ("Quit this party?", "Everyone’s points are lost.")


def show_next(screen: Screen) -> None:
    """The address opens a word paused, as after a reload, but here its player has asked for it."""
    router = screen.app.router
    router.refresh()
    if isinstance(arrived := router.screen, Turn):
        arrived.do_resume(arrived.root)


class Turn(RoundPlay[Party, Move, Event]):
    template = "scramble-play"
    title = "Round the table"
    keys = KEYS

    do_submit = plays(Press.SUBMIT)
    do_shuffle = plays(Press.SHUFFLE)
    do_hint = plays(Press.HINT)
    do_skip = plays(Press.SKIP)

    def enter(self) -> None:
        root, party = self.root, self.state
        root.set_attribute("data-screen", "scramble-party")
        root.set_class("party-turn")
        root.set_class("stealing", party.phase == "steal")
        root.find(".status").append(dom.clone("party-strip"))
        root.fill(quitting="Quit party")
        root.fill_or_hide(occasion=f"{party.player.name}’s turn · {wording.lap(party)}")
        draw_scores(root, party)
        self._board = Board(root, self.app.words.pack)
        super().enter()

    def draw(self, events: list[Event]) -> None:
        own = [each for each in events if isinstance(each, moves.Event)]
        if (turn := self.state.turn) is None:
            if moves.Event.MISSED in own:
                self.app.sound.play(sounds.SIGH)
            show_next(self)
            return
        self._board.draw(turn, own)
        give_feedback(self, self._board, turn, own)
        if moves.Event.SOLVED in own:
            draw_scores(self.root, self.state)
        elif self.app.settings.auto_submit and has_just_filled(turn, own):
            self.runner.play(Press.SUBMIT)

    def draw_paused(self) -> None:
        if self.state.turn:
            self._board.draw_paused(self.state.turn)

    def draw_resumed(self) -> None:
        """The word may have ended in the very moment of the pause."""
        if self.state.turn:
            self._board.draw_resumed(self.state.turn)
            give_feedback(self, self._board, self.state.turn, [moves.Event.DEALT])
        else:
            show_next(self)

    def do_quit(self, _: Element) -> None:
        dialog.ask(self, *QUIT, confirm="Quit")
