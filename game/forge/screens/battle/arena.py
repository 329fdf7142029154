"""The two fighters and all that is written about them."""

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules.battle import foes, wording
from game.forge.rules.battle.rulebook import place_of, rulebook_of
from game.forge.rules.gallery import portrait_name
from game.forge.rules.model.creatures import Act
from game.forge.rules.model.state import Run
from game.forge.screens.parts import art
from game.forge.screens.parts.fortunes import show_fortunes, show_place_and_relics
from game.ui.screen import Screen
from game.ui.widgets import Stat, show_stats


class Arena:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._root = screen, screen.root
        self._intent: tuple[int, tuple[Act, ...]] | None = None

    def set_scene(self, run: Run) -> None:
        """Draws what changes only from one foe to the next."""
        screen, root, place = self._screen, self._root, place_of(run)
        hall = run.foe.creature if place.kind == "keeper" else place.keeper
        art.hang_hall(screen, hall)
        for side, subject in (("hero", portrait_name(run.setup.hero)), ("foe", run.foe.creature)):
            art.light(root.part(side), subject)
            art.hang_portrait(screen, root.part(f"{side}-portrait"), subject)
        root.part("foe").set_class("keeper", place.kind == "keeper")
        hero_name = rulebook_of(run.setup).hero_names[run.setup.hero]
        root.fill(foe_name=place.foe_name, hero_name=hero_name)
        root.part("pips").set_style("--most", run.hero.most_energy)
        show_place_and_relics(root, run)

    def draw(self, run: Run) -> None:
        root, hero, foe = self._root, run.hero, run.foe
        threat = foes.threat(foe, run.board) if run.phase == "battle" else 0
        show_stats(root, ward=hero.ward, energy=hero.energy, intent_damage=threat)
        show_stats(root, enemy_hp=foe.health, enemy_guard=foe.guard)
        Stat(root, "chain").show(hero.chain, wording.times(hero.chain))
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
        trait = foes.trait_of(foe)
        root.fill(
            foe_most=foe.most_health,
            trait=trait.name,
            trait_text=trait.text_on(foe.turn),
            turn=wording.omen(run),
        )


def _act(act: Act) -> Element:
    label, figure, unit = wording.intent_parts(act)
    line = dom.clone("forge-act", label=label, figure=figure, unit=unit)
    line.set_attribute("data-kind", act.kind)
    line.find(".wf-sign").set_attribute("data-sign", "burn" if act.kind == "scorch" else act.kind)
    return line
