"""How a run ended."""

from collections.abc import Sequence

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules import story
from game.forge.rules.battle import wording
from game.forge.rules.battle.rulebook import place_of, rulebook_of
from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.progress import PROGRESS
from game.forge.rules.gallery import HALLS, portrait_name
from game.forge.rules.game import Recorded
from game.forge.rules.model import events
from game.forge.rules.saves import SavedRun
from game.forge.screens.battle import effects
from game.forge.screens.battle.review import BestWords
from game.forge.screens.parts import art
from game.forge.screens.parts.base import ForgeScreen
from game.forge.screens.records import show_renown
from game.ui.app import App
from game.ui.dailies import daily
from game.ui.parts.announcer import announce
from game.ui.rounds.results import RoundResults
from game.ui.widgets import show_stats


class End(ForgeScreen, RoundResults[SavedRun]):
    template = "forge-end"
    game = "forge"
    dare = "Watch my run, or beat it:"

    def __init__(
        self,
        app: App,
        saved_run: SavedRun,
        last_events: Sequence[events.Event] = (),
        recorded: Recorded | None = None,
    ) -> None:
        super().__init__(app, saved_run)
        self._run = saved_run.run
        self._last_events = list(last_events)
        self._unlocked, self._is_record = recorded or Recorded()

    def enter(self) -> None:
        super().enter()
        root, run, tally = self.root, self._run, self._run.tally
        outcome = wording.outcome(run)
        banner = self.challenge_verdict() or ("A new best score!" if self._is_record else "")
        root.set_attribute("data-phase", run.phase if run.is_over else "defeat")
        root.fill(outcome=outcome, fate=wording.fate(run), occasion=self._occasion())
        root.fill(banner=banner, best_word=tally.best_word or "–")
        root.fill(stage=place_of(run).stage_name)
        show_stats(root, score=tally.score, floor=run.battle.stage)
        show_stats(root, words=len(run.words), best_power=tally.best_power)
        for action in ("challenge", "watch"):  # A link holds a whole run.
            root.control(action).show(run.is_over)
        self._fill_details()
        self._stage_the_last_blow()
        told, self._last_events = wording.told(self._last_events), []
        announce(f"{told} {outcome}. {wording.fate(run)} {tally.score} points. {banner}")

    def summary(self) -> str:
        if self.state.day is None:
            return wording.summary(self._run, self._occasion())
        dealer = dealer_for(self._run.setup, self.app.words)
        return story.summary(self._run, self._occasion(), dealer)

    def do_again(self, _: Element) -> None:
        self.app.router.go("#/forge")

    def do_watch(self, _: Element) -> None:
        self.app.router.go(self.app.router.route.with_query(watch="mine").fragment)

    def _occasion(self) -> str:
        if self.state.day is None:
            return rulebook_of(self._run.setup).title(self._run.setup)
        return daily.day_title(self.state.day)

    def _fill_details(self) -> None:
        root, run = self.root, self._run
        root.part("unlocked").set_children(*self._unlock_cards())
        root.part("unlocks").show(bool(self._unlocked))
        root.part("renown").show(rulebook_of(run.setup).earns_renown)
        show_renown(root, self.app.store.read(PROGRESS))
        BestWords(self).show(run)
        root.part("last-battle").show(bool(run.battle.casts))
        root.part("words").set_children(*(dom.create("li", text=word) for word in run.words))
        root.part("cast").show(bool(run.words))
        root.part("relics").set_children(*art.relic_cards(run.hero.relics, run.hero))
        root.part("carried").show(bool(run.hero.relics))

    def _unlock_cards(self) -> list[Element]:
        cards = art.relic_cards(self._unlocked)
        for card, name in zip(cards, self._unlocked, strict=True):
            if name in HEROES:
                card.fill(name=HEROES[name].name, kind="hero")
            elif name in DEPTHS:
                card.fill(kind=f"depth {list(DEPTHS).index(name) + 1}")
        return cards

    def _stage_the_last_blow(self) -> None:
        """The loser's portrait breaks, and the winner's stands behind it."""
        run, root, foe = self._run, self.root, self._run.foe.creature
        hero, is_won = portrait_name(run.setup.hero), run.phase == "victory"
        winner, loser = (hero, foe) if is_won else (foe, hero)
        art.hang_hall(self, "hero" if is_won else foe if foe in HALLS else place_of(run).keeper)
        art.light(root, winner)
        art.hang_portrait(self, root.part("winner"), winner)
        if self._last_events:
            effects.shatter(root.part("remains"), art.portrait_url(loser))
            effects.sound(self.sounds, self._last_events)
