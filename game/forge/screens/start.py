"""The ways into a run whose set-up is given: the daily and a friend's challenge."""

import asyncio

from game.browser.dom import Element
from game.core.play import occasions
from game.core.saves.keys import without
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.forge.rules.battle import wording
from game.forge.rules.battle.rulebook import rulebook_of
from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.challenge import SentRun, daily_setup, read_link, verified
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.gallery import portrait_name
from game.forge.rules.game import WordForge
from game.forge.rules.model.state import Run
from game.forge.rules.new_runs import NewRuns
from game.forge.rules.saves import SavedRun
from game.forge.screens.battle.screen import BattleScreen
from game.forge.screens.end import End
from game.forge.screens.parts import art
from game.forge.screens.parts.base import ForgeScreen
from game.forge.screens.parts.running import RunRunner
from game.forge.screens.replay import Replay
from game.forge.screens.stops import STOPS
from game.ui.app import App
from game.ui.parts.announcer import announce
from game.ui.rounds.start import RoundStart
from game.ui.screen import Screen
from game.ui.widgets import Stat

_CHECKED: dict[SentRun, Run] = {}  # so that coming back from a replay takes no time


class RunStart(ForgeScreen, RoundStart[SavedRun]):
    rules_class, results_class = WordForge, End

    @staticmethod
    def play_class(app: App, runner: RunRunner) -> Screen:
        return STOPS.get(runner.state.run.phase, BattleScreen)(app, runner, End)

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        """`?watch` is a replay. It has an address so that Back returns to where it was opened."""
        start_screen = cls(app, Route(route.path, without(route.query, "watch")))
        screen = start_screen.or_saved()
        match route.query.get("watch"), screen, start_screen:
            case "theirs", _, ChallengeRunStart(challenge=challenge):
                return Replay(app, challenge, back_to=start_screen.route)
            case "mine", End(state=SavedRun(run=run)), _ if run.is_over:
                return Replay(app, SentRun(run.setup, run.moves), back_to=start_screen.route)
        return screen

    def enter(self) -> None:
        super().enter()
        art.hang_hall(self, "hero")
        self.show_hero("")

    def show_hero(self, hero: str) -> None:
        art.light(self.root, portrait_name(hero))
        art.hang_portrait(self, self.root.part("hero-portrait"), portrait_name(hero))


class DailyRunStart(RunStart):
    template = "forge-daily"
    occasion: occasions.Daily[SavedRun]

    def enter(self) -> None:
        setup = daily_setup(self.occasion.day, self.app.words)
        if setup.day_rule:
            hero = rulebook_of(setup).hero(setup)
            self.root.fill(about=f"One act as {HEROES[setup.hero].name}. One attempt.")
            self.root.part("day-rule").set_children(*art.relic_cards([setup.day_rule], hero))
        super().enter()
        self.show_hero(setup.hero)
        self.root.set_attribute("data-revision", setup.revision)


class ChallengeRunStart(RunStart):
    """The sender's moves are played through first. A press made meanwhile is honoured after."""

    template = "forge-challenge"
    occasion: occasions.Challenge[SavedRun]

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self.challenge = read_link(self.occasion.code, app.words)
        self._theirs: Run | None = None
        self._is_accepted = False

    def enter(self) -> None:
        super().enter()
        self.show_hero(self.challenge.setup.hero)
        self.root.fill(mode=rulebook_of(self.challenge.setup).title(self.challenge.setup))
        if self.occasion.daily and not self.occasion.attempt:
            self.root.control("watch").set_text("Watch their run (spoils it)")
        self.spawn(self._verify())

    def do_start(self, _: Element) -> None:
        if self._theirs:
            self.begin(self.occasion.deal(NewRuns(self.app.profile, theirs=self._theirs)))
        else:
            self._is_accepted = True

    def do_watch(self, _: Element) -> None:
        self.app.router.go(self.route.with_query(watch="theirs").fragment)

    async def _verify(self) -> None:
        try:
            run = self._theirs = _CHECKED.get(self.challenge) or await self._play_through()
        except LinkError as error:
            self.app.router.refuse(str(error))
            return
        Stat(self.root, "to-beat").show(run.tally.score, f"{run.tally.score:,}")
        fate = "They won." if run.phase == "victory" else wording.fate(run)
        self.root.fill(about=f"{fate} Every move has been checked.")
        announce(f"{run.tally.score} points to beat. {fate}")
        if self._is_accepted:
            self.do_start(self.root)

    async def _play_through(self) -> Run:
        dealer = dealer_for(self.challenge.setup, self.app.words)
        for run, _ in verified(self.challenge, dealer):
            self.root.fill(about=f"Checking their moves: {wording.stage_of(run)}…")
            await asyncio.sleep(0)
        _CHECKED[self.challenge] = run
        return run
