"""A player is shown by their emblem and their name."""

from game.browser import dom
from game.browser.dom import Element
from game.core.saves.players import Player


def emblem(name: str) -> Element:
    drawn = dom.clone("player-emblem")
    drawn.set_attribute("data-emblem", name)
    drawn.find("use").set_attribute("href", f"#e-{name}")
    return drawn


def name_tag(player: Player) -> Element:
    tag = dom.clone("name-tag", name=player.name)
    tag.find("svg").replace_with(emblem(player.emblem))
    return tag
