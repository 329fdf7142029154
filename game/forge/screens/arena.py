"""The two fighters and all that is written about them."""

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules import foes, wording
from game.forge.rules.catalogue import ALL_CREATURES
from game.forge.rules.creatures import Act
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.gallery import sitter_for
from game.forge.rules.places import place_of
from game.forge.rules.state import Run
from game.forge.screens import art
from game.forge.screens.fortunes import show_fortunes, show_place, show_relics
from game.ui.screen import Screen
from game.ui.widgets import Stat

_STATS = ("ward", "energy", "enemy-hp", "enemy-guard", "intent-damage", "chain")


class Arena:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._root = screen, screen.root
        self._stats = {name: Stat(screen.root, name) for name in _STATS}
        self._intent: tuple[int, tuple[Act, ...]] | None = None

    def set_scene(self, run: Run) -> None:
        """What changes only from one foe to the next."""
        screen, root, is_keeper = self._screen, self._root, run.room.kind == "keeper"
        hall = run.foe.creature if is_keeper else place_of(run).keeper
        art.light(root, hall)
        art.hang_backdrop(screen, hall)
        art.light(root.part("hero"), sitter_for(run.setup.hero))
        art.hang_portrait(screen, root.part("hero-portrait"), sitter_for(run.setup.hero))
        art.light(root.part("foe"), run.foe.creature)
        art.hang_portrait(screen, root.part("foe-portrait"), run.foe.creature)
        root.part("foe").set_class("keeper", is_keeper)
        root.fill(
            foe_name=wording.foe_name(run), hero_name=HEROES[run.setup.hero or "archivist"].name
        )
        root.part("pips").set_style("--most", run.hero.most_energy)
        show_place(root, run)
        show_relics(root, run)

    def draw(self, run: Run) -> None:
        root, hero, foe = self._root, run.hero, run.foe
        threat = foes.threat(foe, run.board) if run.phase == "battle" else 0
        figures = {
            "ward": hero.ward,
            "energy": hero.energy,
            "enemy-hp": foe.health,
            "enemy-guard": foe.guard,
            "intent-damage": threat,
        }
        for name, value in figures.items():
            self._stats[name].show(value)
        self._stats["chain"].show(hero.chain, wording.times(hero.chain))
        root.set_attribute("data-phase", run.phase)
        show_fortunes(root, run)
        root.part("foe-bar").set_style("--full", foe.health / foe.most_health)
        root.part("pips").set_style("--energy", hero.energy)
        root.part("hero").set_class("warded", hero.ward > 0)
        root.part("intent").set_class("lethal", wording.is_doomed(run))
        root.part("intent").set_class("enraged", foes.is_enraged(foe))
        if (intent := (foe.turn, foes.intent(foe, run.board))) != self._intent:
            self._intent = intent
            root.part("acts").set_children(*map(_act, intent[1]))
        trait = ALL_CREATURES[foe.creature].trait
        root.fill(
            foe_most=foe.most_health,
            trait=trait.name,
            trait_text=trait.text_on(foe.turn),
            turn=wording.omen(run),
        )


def _act(act: Act) -> Element:
    line = dom.clone("forge-act")
    line.set_attribute("data-kind", act.kind)
    line.find(".wf-sign").set_attribute("data-sign", "burn" if act.kind == "scorch" else act.kind)
    label, figure, unit = wording.intent_parts(act)
    line.fill(label=label, figure=figure, unit=unit)
    return line
