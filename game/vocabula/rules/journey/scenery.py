"""A topic's scenery as the site serves it, for the map of its chapters."""

import json
from collections.abc import Sequence
from typing import NamedTuple

FILE = "journey/scenery.json"


class Shape(NamedTuple):
    crayon: str  # the name of its colour
    path: str


class Scenery(NamedTuple):
    ground: Sequence[Shape]  # on a square of 100, from the back to the front
    pencil: str  # a path of details on the ground, which are never coloured
    figures: Sequence[Shape]  # five, each on a square of 512


def read_scenery(text: str | bytes) -> dict[str, Scenery]:
    return {
        topic: Scenery(list(map(Shape._make, ground)), pencil, list(map(Shape._make, figures)))
        for topic, (ground, pencil, figures) in json.loads(text).items()
    }
