"""A round of Scramble: buttons and keys become moves, and events go to the board."""

from game.scramble.rules.moves import Event, Press, has_just_filled
from game.scramble.rules.punchline.game import with_riddle
from game.scramble.rules.round import Round
from game.scramble.screens.board import Board
from game.scramble.screens.buzzer import drop_curtain
from game.scramble.screens.feedback import give_feedback
from game.scramble.screens.results import Results
from game.scramble.screens.riddles import fetch_riddles
from game.ui.parts.announcer import announce
from game.ui.rounds.play import RoundPlay
from game.ui.screen import plays
from game.ui.words import reviews

KEYS = {" ": Press.SHUFFLE, "Enter": Press.SUBMIT, "?": Press.HINT, "ArrowRight": Press.SKIP}


class Play(RoundPlay[Round, Press, Event]):
    template = "scramble-play"
    title = "Scramble"
    keys = KEYS
    results_class = Results

    do_submit = plays(Press.SUBMIT)
    do_shuffle = plays(Press.SHUFFLE)
    do_hint = plays(Press.HINT)
    do_skip = plays(Press.SKIP)

    def enter(self) -> None:
        self._board = Board(self.root, self.app.words.pack)
        super().enter()

    def present(self, events: list[Event]) -> None:
        super().present(events)
        if self.state.is_over and self.state.deal.is_speed:
            drop_curtain(self, self.app.router.screen, self.state)
        elif self.app.settings.auto_submit and has_just_filled(self.state, events):
            self.runner.play(Press.SUBMIT)

    def draw(self, events: list[Event]) -> None:
        if not self.state.is_over:
            self._board.draw(self.state, events)
        give_feedback(self, self._board, self.state, events)
        if Event.DEALT in events:
            self._ask_for_riddle()
            self._prompt_by_meaning()

    def draw_paused(self) -> None:
        self._board.draw_paused(self.state)

    def draw_resumed(self) -> None:
        self._board.draw_resumed(self.state)
        give_feedback(self, self._board, self.state, [Event.DEALT])
        self._ask_for_riddle()
        self._prompt_by_meaning()

    def _prompt_by_meaning(self) -> None:
        """A list's words are being learned, so each is asked by its meaning."""
        self.root.fill(meaning="")
        if self.state.deal.is_list:
            self.spawn(self._show_meaning(self.state.index))

    async def _show_meaning(self, index: int) -> None:
        dealt = self.state.deal.words[index]
        clue = await reviews.prompt(self.app, dealt.word, dealt.meaning)
        if clue and index == self.state.index:
            self.root.fill(meaning=clue)
            announce(clue)

    def _ask_for_riddle(self) -> None:
        if self.state.awaits_riddle:
            self.spawn(self._take_riddle())

    async def _take_riddle(self) -> None:
        riddles, runner = await fetch_riddles(self.app), self.runner
        if riddles and self.state.awaits_riddle and not (runner.is_paused or runner.is_stale):
            runner.amend(with_riddle(self.state, riddles, self.app.profile))
            self._board.draw_gathering(self.state)
