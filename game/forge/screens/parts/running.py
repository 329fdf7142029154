"""What the screens of a run in progress share: its moves, and the ways out of it."""

from collections.abc import Callable
from typing import ClassVar

from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.play.runner import Runner
from game.forge.rules.battle import wording
from game.forge.rules.game import Abandon, Event, Recorded, Refused
from game.forge.rules.model import events
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Phase, Run
from game.forge.rules.saves import SavedRun
from game.forge.screens.parts.base import ForgeScreen
from game.ui.app import App
from game.ui.parts import dialog, effects
from game.ui.screen import Handler, PlayScreen, Screen, plays

NO_RANK = "An abandoned daily has no rank."
ENDS_STREAK = "Finish it, and it counts for your streak. Abandon it, and the streak ends."

RunRunner = Runner[SavedRun, Move | Abandon, Event]


class RunScreen(ForgeScreen, PlayScreen[SavedRun, Move | Abandon, Event]):
    phases: ClassVar[tuple[Phase, ...]]  # that this screen shows

    def __init__(self, app: App, runner: RunRunner, end: Callable[..., Screen]) -> None:
        """`end` makes the screen that follows the run's last move."""
        super().__init__(app, runner)
        self._end = end

    @property
    def run(self) -> Run:
        return self.state.run

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        """Draws a move that has left the run in one of this screen's phases."""

    def show_arrival(self, caused: list[events.Event]) -> None:
        """Tells of the move that has just led here from another screen."""
        if news := wording.told(caused):
            self.sounds.play("sfx_buff_trigger")
            effects.toast(news)

    def run_on_stage(self) -> Run:
        return self.run

    def refuse(self, reason: str) -> None:
        self.sounds.play("sfx_error_buzz")
        effects.toast(reason)

    def enter(self) -> None:
        super().enter()
        self._drawn = self.run
        self.runner.resume()  # No clock runs in a run, so it never needs a pause.

    def present(self, happened: list[Event]) -> None:
        before, self._drawn = self._drawn, self.run
        caused = [each for each in happened if not isinstance(each, Refused | Recorded)]
        match happened:
            case [Refused(reason)]:
                self.refuse(reason)
            case [*_, Recorded() as recorded]:
                if recorded != Recorded():
                    self.runner.amend(self.state.with_record(*recorded))
                self.app.router.show(self._end(self.app, self.state, caused))
            case _ if self.run.phase not in self.phases:
                self.app.router.refresh()
                if isinstance(arrived := self.app.router.screen, RunScreen):
                    arrived.show_arrival(caused)
            case _:
                self.show_move(before, caused)

    def do_satchel(self, _: Element) -> None:
        self.open_satchel(self.run, can_abandon=self.runner.can_quit)

    def do_abandon(self, _: Element) -> None:
        text = "The run ends here. Its words stay in your lexicon."
        if (day := self.state.day) is not None:
            attempt = DailyLog(self.app.store, self.runner.rules.daily).get(day)
            text = f"{ENDS_STREAK if attempt and not attempt.late else NO_RANK} {text}"
        dialog.ask(self, "Abandon this run?", text, give_up="Abandon")

    do_give_up = plays(Abandon())

    def do_next(self, _: Element) -> None:
        self.runner.play(Move(Verb.ONWARD))


def plays_picked(verb: Verb) -> Handler:
    """Makes the handler of several controls, each of whose `value` is what the move picks."""
    return lambda screen, control: screen.runner.play(Move(verb, (int(control.value),)))
