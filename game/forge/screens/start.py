"""The ways into a run: free play, the daily and a friend's challenge."""

import asyncio
from collections.abc import Callable
from itertools import islice
from typing import cast

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.play.runner import Runner
from game.core.saves.links import LinkError
from game.forge.rules import wording
from game.forge.rules.challenge import daily_setup, read_link, verified
from game.forge.rules.dealer import Dealer, dealer_for
from game.forge.rules.game import Abandon, Event, WordForge
from game.forge.rules.moves import Move
from game.forge.rules.records import relic_pool, unlocked_relics
from game.forge.rules.relics import RELICS
from game.forge.rules.run import start
from game.forge.rules.saves import CHOICES, RECORDS, Choices, SavedRun
from game.forge.rules.state import Run, Setup
from game.forge.rules.tuning import DIFFICULTIES, MOST_BOUNTIES, DifficultyId
from game.forge.screens import art
from game.forge.screens.base import ForgeScreen
from game.forge.screens.battle import Battle
from game.forge.screens.camp import Camp
from game.forge.screens.end import End
from game.forge.screens.records import show_records
from game.forge.screens.replay import Replay
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.rounds.challenge import ChallengeRoundStart
from game.ui.rounds.start import DailyRoundStart, RoundStart
from game.ui.router import Route
from game.ui.screen import Screen
from game.ui.widgets import Stat, choose, chosen


def _run_screen(app: App, runner: Runner[SavedRun, Move | Abandon, Event]) -> Screen:
    return (Camp if runner.state.run.phase == "camp" else Battle)(app, runner)


class Start(ForgeScreen, RoundStart[SavedRun]):
    rules_class, play_class, results_class = WordForge, staticmethod(_run_screen), End

    def enter(self) -> None:
        super().enter()
        art.hang_backdrop(self, "hero")
        art.hang_portrait(self, self.root.part("hero-portrait"), "hero")

    def set_out(self, setup: Setup, day: int | None = None, to_beat: int | None = None) -> SavedRun:
        run = start(setup, dealer_for(setup, self.app.words))
        return SavedRun(run, day, to_beat)


class FreeStart(Start):
    template = "forge-start"

    def enter(self) -> None:
        super().enter()
        remembered, picker = self.app.store.read(CHOICES), self.root.find("select")
        relics = unlocked_relics(self.app.store.read(RECORDS))
        choose(self.root, "difficulty", remembered.difficulty)
        for relic in relics:
            option = dom.create("option", text=RELICS[relic].name)
            option.value = relic
            picker.append(option)
        picker.value = remembered.relic if remembered.relic in relics else ""
        self.root.part("heirloom").show(bool(relics))
        self._describe()

    def on_input(self, field: Element) -> None:
        self.app.store.write(CHOICES, self._choices())
        self._describe()

    def new_round(self) -> SavedRun:
        app, choices = self.app, self._choices()
        app.store.write(CHOICES, choices)
        app.due.catch_up(clock.now())  # of a large lexicon, whatever it has reached will do
        due = app.due.longest_overdue(clock.now())
        bounties = tuple(islice(filter(Dealer(app.words).can_plant, due), MOST_BOUNTIES))
        pool, relic = relic_pool(app.store.read(RECORDS)), choices.relic or None
        seed, edition = clock.fresh_seed(), app.words.newest_edition
        setup = Setup(seed, choices.difficulty, pool, relic, bounties, edition=edition)
        return self.set_out(setup)

    def do_records(self, _: Element) -> None:
        show_records(self, self.app.store.read(RECORDS))

    def _choices(self) -> Choices:
        difficulty = cast(DifficultyId, chosen(self.root, "difficulty"))
        return Choices(difficulty, self.root.find("select").value)

    def _describe(self) -> None:
        relic = RELICS.get(self._choices().relic)
        self.root.fill(relic_text=relic.text if relic else "")


class DailyStart(Start, DailyRoundStart[SavedRun]):
    template = "forge-daily"

    def new_round(self) -> SavedRun:
        return self.set_out(daily_setup(self.day, self.app.words), day=self.day)


class ChallengeStart(Start, ChallengeRoundStart[SavedRun]):
    """The sender's moves are played through first. A press made meanwhile is honoured after."""

    template = "forge-challenge"

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self._challenge = read_link(route.query.get("c", ""), app.words)
        self._theirs: Run | None = None
        self._waiting: Callable[[Element], None] | None = None

    def enter(self) -> None:
        super().enter()
        self.root.fill(difficulty=f", as {DIFFICULTIES[self._challenge.setup.difficulty].name}")
        if self.day is not None and not self.is_begun:
            self.root.control("watch").set_text("Watch their run (spoils it)")
        self.spawn(self._verify())

    def is_daily_of(self, day: int) -> bool:
        return self._challenge.setup == daily_setup(day, self.app.words)

    def do_start(self, _: Element) -> None:
        if self._theirs:
            self.begin(self.set_out(self._challenge.setup, to_beat=self._theirs.tally.score))
        else:
            self._waiting = self.do_start

    def do_watch(self, _: Element) -> None:
        if self._theirs:
            self.app.router.show(Replay(self.app, self._challenge, back_to=self))
        else:
            self._waiting = self.do_watch

    async def _verify(self) -> None:
        try:
            run = self._theirs = self._theirs or await self._play_through()
        except LinkError as error:
            self.app.router.refuse(str(error))
            return
        Stat(self.root, "to-beat").show(run.tally.score, f"{run.tally.score:,}")
        fate = "They cleared all ten floors." if run.phase == "victory" else wording.fate(run)
        self.root.fill(about=f"{fate} Every move has been checked.")
        announce(f"{run.tally.score} points to beat. {fate}")
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting(self.root)

    async def _play_through(self) -> Run:
        dealer = dealer_for(self._challenge.setup, self.app.words)
        for run, _ in verified(self._challenge, dealer):
            self.root.fill(about=f"Checking their moves: floor {run.battle.floor}…")
            await asyncio.sleep(0)
        return run
