"""Draws a topic's scenery twice, in pencil and in crayon. CSS shows as much crayon as is earned."""

from game.browser import dom
from game.browser.dom import Element
from game.vocabula.rules.journey.scenery import Scenery, Shape


def draw_scenery(place: Element, scenery: Scenery) -> None:
    ground = _layer("journey-ground", list(scenery.ground), scenery.pencil)
    place.set_children(ground, *(_layer("journey-figure", [it]) for it in scenery.figures))


def _layer(template: str, shapes: list[Shape], pencil: str = "") -> Element:
    layer = dom.clone(template)
    for drawing in layer.find_all("svg"):
        for crayon, path in [*shapes, Shape("", pencil)] if pencil else shapes:
            shape = dom.create_shape(path)
            shape.set_attribute("data-crayon", crayon)
            drawing.append(shape)
    return layer
