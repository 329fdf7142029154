"""Joins Vocabula's rules to its board, and keeps what the moves earn."""

from collections.abc import Mapping

from game.browser.dom import Element
from game.browser.events import Pointer
from game.core.learning import repetition
from game.core.tiles.row import TileMove
from game.ui import reviews
from game.ui.rounds.play import RoundPlay
from game.vocabula.rules.hints import Hint
from game.vocabula.rules.moves import Event, Press, Step, play, wait
from game.vocabula.rules.round import Round
from game.vocabula.screens.board import Board
from game.vocabula.screens.feedback import give_feedback, say
from game.vocabula.screens.results import Results

SAVE_EVERY_MS = 1000
KEYS: Mapping[str, Press | Hint] = {
    " ": Press.SHUFFLE,
    "Enter": Press.NEXT,
    "ArrowRight": Press.SKIP,
    "1": Hint.LETTER,
    "2": Hint.CLUE,
    "3": Hint.DEFINITION,
}


class Play(RoundPlay[Round, Press | Hint, Event]):
    template = "vocabula-play"
    title = "Vocabula"
    game = "vocabula"
    keys = KEYS

    def enter(self) -> None:
        self._board = Board(self, self.move)
        self._resumes_when_shown = False
        super().enter()

    def on_pointer(self, pointer: Pointer) -> None:
        self._board.dial.on_pointer(pointer)

    def on_hidden(self) -> None:
        self._resumes_when_shown |= not self.is_paused
        super().on_hidden()

    def on_shown(self) -> None:
        """With no countdown to brace for, a player who comes back need not press Resume."""
        if self._resumes_when_shown:
            self._resumes_when_shown = False
            self.do_resume(self.root)

    def do_shuffle(self, _: Element) -> None:
        self.move(Press.SHUFFLE)

    def do_skip(self, _: Element) -> None:
        self.move(Press.SKIP)

    def do_next(self, _: Element) -> None:
        self.move(Press.NEXT)

    def do_hint(self, _: Element) -> None:
        self.move(Hint.LETTER)

    def do_clue(self, _: Element) -> None:
        self.move(Hint.CLUE)

    def do_definition(self, _: Element) -> None:
        self.move(Hint.DEFINITION)

    def step(self, ms: int, move: Press | Hint | TileMove | None) -> Step:
        state = wait(self.state, ms)
        return (state, []) if move is None else play(state, move, self.app.words)

    def ms_to_next_change(self) -> int | None:
        return SAVE_EVERY_MS if self.state.is_solving else None

    def present(self, events: list[Event]) -> None:
        if events and not self.state.is_over:
            self._board.draw(self.state, events)
        give_feedback(self.app, self.state, events)

    def present_paused(self) -> None:
        self._board.draw_paused(self.state)

    def present_resumed(self) -> None:
        self._board.draw_resumed(self.state)
        say(Event.DEALT if self.state.is_solving else Event.SOLVED, self.state, self.app.words.pack)

    def results_screen(self) -> Results:
        return Results(self.app, self.state)

    def keep_rewards(self, events: list[Event]) -> None:
        if Event.SOLVED not in events and Event.SKIPPED not in events:
            return
        app, state = self.app, self.state
        word, solved, effort = state.dealt.word, Event.SOLVED in events, state.effort
        if solved:
            shaky = bool(effort.hints) or state.deal.is_list
            app.learn(word, self.game, shaky=shaky, meaning=state.dealt.own_meaning)
        else:
            app.lexicon.miss(word)
        if state.is_warming_up:
            slips = effort.hints + effort.wrong_rows
            reviews.record(
                app, word, repetition.grade(word, solved=solved, slips=slips, ms=effort.ms)
            )
