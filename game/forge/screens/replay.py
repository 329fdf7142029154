"""A finished run, played back move by move through the rules."""

from game.browser.dom import Element
from game.browser.events import Key
from game.forge.rules import events
from game.forge.rules.challenge import Challenge
from game.forge.rules.moves import read_moves
from game.forge.rules.run import play, start
from game.forge.screens.base import ForgeScreen
from game.forge.screens.field import Field
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import Stat

TRACE_MS = 1100
MOVE_MS = 1500


class Replay(ForgeScreen):
    """A cast takes two steps: its trace is shown, and then it lands."""

    template = "forge-replay"
    title = "WordForge replay"

    def __init__(self, app: App, challenge: Challenge, back_to: Screen) -> None:
        super().__init__(app)
        self._back_to = back_to
        self._moves = list(read_moves(challenge.moves))
        self._runs = [start(challenge.setup, self.dealer)]
        self._is_traced = self._is_playing = False
        self._timer = 0

    def enter(self) -> None:
        super().enter()
        self._field, self._count = Field(self), Stat(self.root, "move")
        self._field.grid.element.set_attribute("inert", "")
        self._jump()
        self._set_playing(True)

    def on_key(self, key: Key) -> bool:
        presses = {"ArrowRight": self.do_step, "ArrowLeft": self.do_back, " ": self.do_play}
        if key.name in presses:
            presses[key.name](self.root)
        return key.name in presses

    def on_hidden(self) -> None:
        super().on_hidden()
        self._set_playing(False)

    def do_play(self, _: Element) -> None:
        self._set_playing(not self._is_playing)

    def do_step(self, _: Element) -> None:
        self._set_playing(False)
        self._step()

    def do_back(self, _: Element) -> None:
        self._set_playing(False)
        if len(self._runs) > 1 and not self._is_traced:
            self._runs.pop()
        self._jump()

    def do_skip(self, _: Element) -> None:
        """To the start of the next floor."""
        floor = self._runs[-1].battle.floor
        while self._runs[-1].battle.floor == floor and not self._runs[-1].is_over:
            self._advance()
        self._jump()
        self._set_playing(self._is_playing)

    def do_leave(self, _: Element) -> None:
        self.app.router.show(self._back_to)

    def do_satchel(self, _: Element) -> None:
        self._set_playing(False)
        self.open_satchel(self._runs[-1])

    def _set_playing(self, is_playing: bool) -> None:
        self._is_playing = is_playing and not self._runs[-1].is_over
        self.root.control("play").set_text("Pause" if self._is_playing else "Play")
        self.cancel(self._timer)
        if self._is_playing:
            self._timer = self.after(TRACE_MS if self._is_traced else MOVE_MS, self._tick)

    def _tick(self) -> None:
        self._step()
        self._set_playing(True)

    def _step(self) -> None:
        before = self._runs[-1]
        if before.is_over:
            return
        move = self._moves[len(self._runs) - 1]
        self._is_traced = move.is_cast and not self._is_traced
        if self._is_traced:
            worth = self._field.show_trace(before, move.picks, move.is_surged)
            announce(f"{before.board.word(move.picks)}. {worth}")
        else:
            caused = self._advance()
            self._field.show_move(before, self._runs[-1], caused)
            self._caption()

    def _advance(self) -> list[events.Event]:
        run, caused = play(self._runs[-1], self._moves[len(self._runs) - 1], self.dealer)
        self._runs.append(run)
        return caused

    def _jump(self) -> None:
        self._is_traced = False
        self._field.open(self._runs[-1])
        self._caption()

    def _caption(self) -> None:
        run, made = self._runs[-1], len(self._runs) - 1
        self._count.show(made, f"Move {made} of {len(self._moves)}")
        headings = {"camp": "At the camp", "spoils": "Vanquished", "battle": ""}
        self.root.fill(word=headings.get(run.phase, f"{run.tally.score:,} points"))
        for action in ("play", "step", "skip"):
            self.root.control(action).enable(not run.is_over)
        self.root.control("back").enable(made > 0)
