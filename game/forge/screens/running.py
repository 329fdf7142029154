"""A run in progress: every move is saved, and what it earns is kept."""

from dataclasses import replace

from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.learning.repetition import grade
from game.core.play.saved_games import Seat
from game.forge.rules import events
from game.forge.rules.dealer import Dealer, dealer_for
from game.forge.rules.moves import IllegalMoveError, Move
from game.forge.rules.records import unlocked_relics
from game.forge.rules.run import play
from game.forge.rules.saves import RECORDS, Sitting
from game.forge.rules.state import Run
from game.forge.screens.base import ForgeScreen
from game.forge.screens.end import End
from game.ui import dialog, reviews
from game.ui.app import App
from game.ui.screen import PlayScreen


class RunScreen(ForgeScreen, PlayScreen[Sitting]):
    @property
    def run(self) -> Run:
        return self.state.run

    @property
    def dealer(self) -> Dealer:
        return dealer_for(self.run.setup, self.app.words)

    def make(self, move: Move) -> None:
        if self.is_stale():
            self.app.router.refresh()
            return
        before = self.run
        try:
            run, caused = play(before, move, self.dealer)
        except IllegalMoveError as refusal:
            self.refuse(str(refusal))
            return
        self.save(replace(self.state, run=run))
        self._keep_words(caused)
        if run.is_over:
            self._finish(caused)
        elif (run.phase == "camp") != (before.phase == "camp"):
            self.app.router.show(screen_for(self.app, self.seat, self.state))
        else:
            self.show_move(before, caused)

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        raise NotImplementedError

    def do_satchel(self, _: Element) -> None:
        self.open_satchel(self.run, can_abandon=self.state.day is None)

    def do_abandon(self, _: Element) -> None:
        text = "The run ends here. Its words stay in your lexicon."
        dialog.ask(self, "Abandon this run?", text, give_up="Abandon")

    def do_give_up(self, _: Element) -> None:
        if not self.is_stale():
            self.app.store.update(RECORDS, lambda records: records.after(self.run))
            self.seat.vacate()
        self.app.router.refresh()

    def _keep_words(self, caused: list[events.Event]) -> None:
        for event in caused:
            if isinstance(event, events.WordCast):
                self.app.learn(event.word, "forge")
            # A challenge's bounties were due for its sender, and not for this player.
            elif isinstance(event, events.BountyClaimed) and self.state.to_beat is None:
                failures = sum(not cast.power for cast in self.run.battle.casts)
                reviews.record(self.app, event.word, grade(event.word, solved=True, slips=failures))

    def _finish(self, caused: list[events.Event]) -> None:
        store, run = self.app.store, self.run
        before = store.read(RECORDS)
        after = store.update(RECORDS, lambda records: records.after(run))
        if self.state.day is not None:
            DailyLog(store, "forge").finish(self.state.day, run.tally.score)
        unlocked = [r for r in unlocked_relics(after) if r not in unlocked_relics(before)]
        is_record = 0 < before.best_scores.get(run.setup.difficulty, 0) < run.tally.score
        self.app.router.show(End(self.app, self.state, caused, unlocked, is_record=is_record))


def screen_for(app: App, seat: Seat[Sitting], sitting: Sitting) -> RunScreen:
    # Both are built on this module.
    from game.forge.screens.battle import Battle
    from game.forge.screens.camp import Camp

    return (Camp if sitting.run.phase == "camp" else Battle)(app, seat, sitting)
