"""Turns input and time into moves, and keeps what they earn."""

from game.browser import clock, window
from game.browser.dom import Element
from game.browser.events import Key
from game.core.dailies import DailyLog
from game.core.seats import Seat
from game.core.tiles import Clear
from game.scramble.rules import dealing, scores
from game.scramble.rules.moves import Event, Move, Press, Wait, ms_to_next_change, play
from game.scramble.rules.round import Round
from game.scramble.rules.saves import RECENT, SCORES
from game.scramble.screens.board import Board
from game.scramble.screens.feedback import give_feedback
from game.scramble.screens.results import Results
from game.ui import tile_row
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.screen import PlayScreen
from game.ui.stopwatch import Stopwatch

KEYS = {" ": Press.SHUFFLE, "Enter": Press.SUBMIT, "?": Press.HINT, "ArrowRight": Press.SKIP}


class Play(PlayScreen[Round]):
    template = "scramble-play"
    title = "Scramble"

    def __init__(self, app: App, seat: Seat[Round], state: Round, *, paused: bool) -> None:
        super().__init__(app, seat, state)
        self._opens_paused = paused
        self._stopwatch = Stopwatch()
        self._alarm = 0

    def enter(self) -> None:
        self._board = Board(self.root, self.app.words.pack)
        self.root.control("quit").show(self.state.day is None)
        if self._opens_paused or window.is_hidden():
            self._board.draw_paused(self.state)
        else:
            self.do_resume(self.root)

    def leave(self) -> None:
        self._stop_clock()
        super().leave()

    def on_hidden(self) -> None:
        self.do_pause(self.root)

    def on_tile(self, tile: Element) -> None:
        self._move(tile_row.tap_on(tile))

    def on_key(self, key: Key) -> bool:
        if not self._stopwatch.is_running:
            if key.name in ("Enter", " ") and not key.repeat:
                self.do_resume(self.root)
            return key.name in ("Enter", " ")
        move = KEYS.get(key.name) or tile_row.move_for(key)
        if move is not None and not (key.repeat and isinstance(move, Press)):
            self._move(move)
        return move is not None

    def do_submit(self, _: Element) -> None:
        self._move(Press.SUBMIT)

    def do_clear(self, _: Element) -> None:
        self._move(Clear())

    def do_shuffle(self, _: Element) -> None:
        self._move(Press.SHUFFLE)

    def do_hint(self, _: Element) -> None:
        self._move(Press.HINT)

    def do_skip(self, _: Element) -> None:
        self._move(Press.SKIP)

    def do_pause(self, _: Element) -> None:
        if self._stopwatch.is_running:
            self._stop_clock()
            if self.state.phase == "over":
                self.app.router.show(Results(self.app, self.state))
                return
            self._board.draw_paused(self.state)
            self.root.control("resume").focus()
            announce("Paused.")

    def do_resume(self, _: Element) -> None:
        self._stopwatch.start()
        self._board.draw_resumed(self.state)
        self.root.focus()
        self._keep_rewards([Event.DEALT])
        give_feedback(self, self._board, self.state, [Event.DEALT])
        self._set_alarm()

    def do_quit(self, _: Element) -> None:
        self.seat.vacate()
        self.app.router.refresh()

    def _move(self, move: Move | None = None) -> None:
        """Lets the time since the last move pass, and then makes this one."""
        if not self._stopwatch.is_running:
            return
        if self.is_stale():
            self.app.router.refresh()
            return
        events = self._advance(move)
        if self.state.phase == "over":
            give_feedback(self, self._board, self.state, events)
            self.app.router.show(Results(self.app, self.state))
        else:
            self._board.draw(self.state, events)
            give_feedback(self, self._board, self.state, events)
            self._set_alarm()

    def _advance(self, move: Move | None = None) -> list[Event]:
        state, events = play(self.state, Wait(self._stopwatch.lap()), self.app.words)
        # A move aimed at the last word must not land on one that the player has not seen yet.
        if move is not None and Event.DEALT not in events:
            state, more = play(state, move, self.app.words)
            events += more
        self.save(state)
        self._keep_rewards(events)
        return events

    def _keep_rewards(self, events: list[Event]) -> None:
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
            if state.day is not None:
                DailyLog(app.store, "scramble").finish(state.day, state.score)

    def _set_alarm(self) -> None:
        self.cancel(self._alarm)
        self._alarm = self.after(ms_to_next_change(self.state), self._move)

    def _stop_clock(self) -> None:
        if self._stopwatch.is_running and not self.is_stale():
            self._advance()
        self._stopwatch.stop()
        self.cancel(self._alarm)
