"""What every screen of a run shows of the hero and the place."""

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.model.state import Run
from game.forge.screens.parts import art
from game.ui.widgets import counted, show_stats


def show_fortunes(root: Element, run: Run) -> None:
    hero, bar = run.hero, root.part("hero-bar")
    show_stats(root, hp=hero.health, gold=hero.gold, keys=hero.keys)
    show_stats(root, score=run.tally.score, floor=run.battle.stage)
    bar.fill(hero_most=hero.most_health)
    bar.set_style("--full", hero.health / hero.most_health)
    bar.set_class("low", hero.health * 3 <= hero.most_health)


def show_place_and_relics(root: Element, run: Run) -> None:
    """Shows where the run stands, and the hero's relics with a ring for each empty slot."""
    place, hero = place_of(run), run.hero
    root.fill(stage=place.stage_name, hall=place.hall, step=place.step_name, steps=place.steps)
    show_stats(root, wave=run.battle.step)
    empty = (dom.create("i", "wf-slot") for _ in range(hero.slots - len(hero.relics)))
    root.part("held").set_children(*(art.relic_sign(relic, hero) for relic in hero.relics), *empty)


def purse(run: Run) -> str:
    hero = run.hero
    return f"You have {hero.health} health, {hero.gold} gold and {counted(hero.keys, 'key')}."
