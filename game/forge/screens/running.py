"""What a battle and a camp share: a run in progress, and the ways out of it."""

from game.browser.dom import Element
from game.forge.rules import events
from game.forge.rules.game import Abandon, Event, Recorded, Refused
from game.forge.rules.moves import Move
from game.forge.rules.saves import SavedRun
from game.forge.rules.state import Run
from game.forge.screens.base import ForgeScreen
from game.forge.screens.end import End
from game.ui import dialog
from game.ui.screen import PlayScreen


class RunScreen(ForgeScreen, PlayScreen[SavedRun, Move | Abandon, Event]):
    @property
    def run(self) -> Run:
        return self.state.run

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        raise NotImplementedError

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
                self.app.router.show(End(self.app, self.state, caused, recorded))
            case _ if (self.run.phase == "camp") != (before.phase == "camp"):
                self.app.router.refresh()
            case _:
                self.show_move(before, caused)

    def do_satchel(self, _: Element) -> None:
        self.open_satchel(self.run, can_abandon=self.runner.can_quit)

    def do_abandon(self, _: Element) -> None:
        text = "The run ends here. Its words stay in your lexicon."
        dialog.ask(self, "Abandon this run?", text, give_up="Abandon")

    def do_give_up(self, _: Element) -> None:
        self.runner.play(Abandon())
