"""The front door: free play's choices of mode, hero and depth, and the way to the records."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.forge.rules.classic.records import RECORDS
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.progress import PROGRESS
from game.forge.rules.model.state import Choices
from game.forge.rules.new_runs import NewRuns
from game.forge.rules.saves import CHOICES
from game.forge.screens.expedition.collections import show_bestiary, show_shelf
from game.forge.screens.records import show_records, show_renown
from game.forge.screens.start import RunStart
from game.ui.parts import forms


class FreeRunStart(RunStart):
    template = "forge-start"

    def enter(self) -> None:
        super().enter()
        root, store = self.root, self.app.store
        self._career = store.read(PROGRESS)
        relics = {relic: RELICS[relic].name for relic in store.read(RECORDS).unlocked}
        depths = {str(depth): f"Depth {depth}" for depth in range(1, self._career.depth + 1)}
        for name, labels in (("relic", relics), ("depth", depths)):
            forms.field_named(root, name).append(*forms.options(labels))
            root.part(f"{name}-picker").show(bool(labels))
        root.part("heroes").append(*map(self._hero_choice, HEROES))
        root.part("heroes").show(self._career.runs > 0)
        root.part("renown").show(self._career.runs > 0)
        show_renown(root, self._career)
        forms.choose(root, **vars(store.read(CHOICES)))
        self._describe()

    def on_input(self, field: Element) -> None:
        self.app.store.write(CHOICES, forms.read(self.root, Choices))
        self._describe()

    def do_start(self, control: Element) -> None:
        self.app.store.write(CHOICES, forms.read(self.root, Choices))
        super().do_start(control)

    def new_games(self) -> NewRuns:
        app, now = self.app, clock.now()
        app.due.catch_up(now)  # Of a large lexicon, whatever it has reached will do.
        return NewRuns(app.profile, clock.fresh_seed(), app.due.longest_overdue(now))

    def do_records(self, _: Element) -> None:
        show_records(self, self.app.store.read(RECORDS), self._career)

    def do_bestiary(self, _: Element) -> None:
        show_bestiary(self, self._career)

    def do_shelf(self, _: Element) -> None:
        show_shelf(self, self._career)

    def _hero_choice(self, hero: str) -> Element:
        choice, is_open = dom.clone("forge-hero"), hero in self._career.heroes
        choice.find("input").value = hero
        choice.find("input").set_attribute("disabled", None if is_open else "")
        note = f"{HEROES[hero].health} health" if is_open else f"At level {HEROES[hero].level}"
        choice.fill(name=HEROES[hero].name.removeprefix("The "), note=note)
        return choice

    def _describe(self) -> None:
        choices = forms.read(self.root, Choices)
        relic, rules = RELICS.get(choices.relic), list(DEPTHS.values())[: choices.depth]
        depth_text = rules[-1].text if rules else ""
        if len(rules) > 1:
            depth_text += " Earlier rules hold too."
        self.root.fill(relic_text=relic.text if relic else "", depth_text=depth_text)
        self.root.fill(hero_text=HEROES[choices.hero].rule.text if self._career.runs else "")
        self.show_hero(choices.hero if choices.mode == "expedition" else "")
