"""Finds which round targets a moving pointer touches."""

from collections.abc import Sequence
from math import dist

Point = tuple[float, float]


def crossed(start: Point, end: Point, centres: Sequence[Point], radius: float) -> list[int]:
    """Gives the circles that a straight stroke touches, in the order in which it meets them.

    It is the whole stroke that counts, since a fast swipe leaves no event on what it passes.
    """
    met = []
    for index, centre in enumerate(centres):
        along, miss = _nearest(start, end, centre, reach=1)
        if miss <= radius:
            met.append((along, index))
    return [index for _, index in sorted(met)]


def is_aimed(start: Point, through: Point, centre: Point, radius: float) -> bool:
    """Says whether the stroke would touch the circle if it went straight on."""
    return _nearest(start, through, centre, reach=float("inf"))[1] <= radius


def _nearest(start: Point, end: Point, point: Point, reach: float) -> tuple[float, float]:
    """Gives where the stroke is nearest to the point, with `end` at 1, and how near it is."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    along = ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)
    along = min(max(along, 0), reach)
    return along, dist((x + along * across, y + along * down), point)
