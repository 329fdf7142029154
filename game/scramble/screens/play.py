"""Joins Scramble's rules to its board, and keeps what the moves earn."""

from game.browser import clock
from game.browser.dom import Element
from game.core.tiles.row import TileMove
from game.scramble.rules import dealing, scores
from game.scramble.rules.moves import Event, Press, Step, Wait, ms_to_next_change, play
from game.scramble.rules.round import Round
from game.scramble.rules.saves import RECENT, SCORES
from game.scramble.screens.board import Board
from game.scramble.screens.feedback import give_feedback
from game.scramble.screens.results import Results
from game.ui.rounds.play import RoundPlay

KEYS = {" ": Press.SHUFFLE, "Enter": Press.SUBMIT, "?": Press.HINT, "ArrowRight": Press.SKIP}


class Play(RoundPlay[Round, Press, Event]):
    template = "scramble-play"
    title = "Scramble"
    game = "scramble"
    keys = KEYS

    def enter(self) -> None:
        self._board = Board(self.root, self.app.words.pack)
        super().enter()

    def do_submit(self, _: Element) -> None:
        self.move(Press.SUBMIT)

    def do_shuffle(self, _: Element) -> None:
        self.move(Press.SHUFFLE)

    def do_hint(self, _: Element) -> None:
        self.move(Press.HINT)

    def do_skip(self, _: Element) -> None:
        self.move(Press.SKIP)

    def step(self, ms: int, move: Press | TileMove | None) -> Step:
        state, events = play(self.state, Wait(ms), self.app.words)
        # A move aimed at the last word must not land on one that the player has not seen yet.
        if move is not None and Event.DEALT not in events:
            state, more = play(state, move, self.app.words)
            events += more
        return state, events

    def ms_to_next_change(self) -> int:
        return ms_to_next_change(self.state)

    def present(self, events: list[Event]) -> None:
        if not self.state.is_over:
            self._board.draw(self.state, events)
        give_feedback(self, self._board, self.state, events)

    def present_paused(self) -> None:
        self._board.draw_paused(self.state)

    def present_resumed(self) -> None:
        self._board.draw_resumed(self.state)
        self.keep_rewards([Event.DEALT])
        give_feedback(self, self._board, self.state, [Event.DEALT])

    def results_screen(self) -> Results:
        return Results(self.app, self.state)

    def keep_rewards(self, events: list[Event]) -> None:
        app, state = self.app, self.state
        if Event.SOLVED in events or Event.MISSED in events:
            outcome, (word, meaning) = state.outcomes[-1], state.deal.words[len(state.outcomes) - 1]
            if outcome.solved:
                shaky = outcome.hinted or bool(state.deal.list_name)
                app.learn(word, "scramble", shaky=shaky, meaning=meaning)
            elif len(state.counted) == len(state.outcomes):
                app.lexicon.miss(word)
        if Event.DEALT in events:
            app.store.update(RECENT, lambda recent: dealing.with_recent(recent, state.tiles.word))
        if Event.FINISHED in events:
            app.store.update(SCORES, lambda tables: scores.with_round(tables, state, clock.today()))
