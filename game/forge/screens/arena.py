"""The two fighters and all that is written about them."""

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules import foes, tuning, wording
from game.forge.rules.creatures import CREATURES, Act
from game.forge.rules.floors import FLOORS, KEEPERS
from game.forge.rules.relics import RELICS
from game.forge.rules.state import Run
from game.forge.screens import art
from game.ui.screen import Screen
from game.ui.widgets import Stat, show_stats

_STATS = ("ward", "energy", "enemy-hp", "enemy-guard", "intent-damage", "wave", "chain")


def show_fortunes(root: Element, run: Run) -> None:
    """What a battle and a camp both show of the hero."""
    hero, bar = run.hero, root.part("hero-bar")
    show_stats(root, hp=hero.health, gold=hero.gold, keys=hero.keys)
    show_stats(root, score=run.tally.score, floor=run.battle.floor)
    bar.fill(hero_most=hero.most_health)
    bar.set_style("--full", hero.health / hero.most_health)
    bar.set_class("low", hero.health * 3 <= hero.most_health)


class Arena:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._root = screen, screen.root
        self._stats = {name: Stat(screen.root, name) for name in _STATS}
        self._intent: tuple[int, tuple[Act, ...]] | None = None
        art.hang_portrait(screen, screen.root.part("hero-portrait"), "hero")

    def set_scene(self, run: Run) -> None:
        """What changes only from one foe to the next."""
        screen, root, keeper = self._screen, self._root, KEEPERS[run.battle.floor - 1]
        is_keeper = run.battle.wave == tuning.WAVES
        hall = run.foe.creature if is_keeper else keeper
        root.set_attribute("data-lit-by", hall)
        art.hang_backdrop(screen, hall)
        root.part("foe").set_attribute("data-lit-by", run.foe.creature)
        root.part("foe").set_class("keeper", is_keeper)
        art.hang_portrait(screen, root.part("foe-portrait"), run.foe.creature)
        root.fill(hall=FLOORS[run.battle.floor - 1].hall, foe_name=wording.foe_name(run))
        root.part("held").set_children(*map(_held, run.hero.relics))

    def draw(self, run: Run) -> None:
        root, hero, foe, battle = self._root, run.hero, run.foe, run.battle
        threat = foes.threat(foe) if run.phase == "battle" else 0
        figures = {
            "ward": hero.ward,
            "energy": hero.energy,
            "enemy-hp": foe.health,
            "enemy-guard": foe.guard,
            "intent-damage": threat,
            "wave": battle.wave,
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
        if (intent := (foe.turn, foes.intent(foe))) != self._intent:
            self._intent = intent
            root.part("acts").set_children(*map(_act, foes.intent(foe)))
        trait = CREATURES[foe.creature].trait
        root.fill(
            foe_most=foe.most_health,
            trait=trait.name,
            trait_text=trait.text_on(foe.turn),
            turn=wording.omen(run),
        )


def _act(act: Act) -> Element:
    line = dom.clone("forge-act")
    line.set_attribute("data-kind", act.kind)
    line.find(".wf-sign").set_attribute("data-sign", act.kind)
    label, figure, unit = wording.intent_parts(act)
    line.fill(label=label, figure=figure, unit=unit)
    return line


def _held(relic: str) -> Element:
    icon = art.sign(relic)
    icon.set_attribute("title", f"{RELICS[relic].name}: {RELICS[relic].text}")
    return icon
