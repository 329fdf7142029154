"""Paints a picture off the page, for sharing."""

import binascii
from collections.abc import Iterable
from typing import Any, NamedTuple

import js

from game.browser.files import File


class Shape(NamedTuple):
    path: str  # as in SVG
    fill: str = ""
    stroke: str = ""
    width: float = 1
    at: tuple[float, float] = (0, 0)
    scale: float = 1
    tilt: float = 0  # radians


class Label(NamedTuple):
    text: str
    at: tuple[float, float]  # the middle of its baseline
    size: int
    colour: str
    font: str  # one that the page has already loaded
    widest: float = 10_000


class Picture(NamedTuple):
    url: str  # a PNG, as a `data:` URL

    def file(self, name: str) -> File:
        return File.of(name, "image/png", binascii.a2b_base64(self.url.partition(",")[2]))


def paint(size: int, drawing: Iterable[Shape | Label]) -> Picture:
    """Paints a square at once, since a share sheet must open within the same tap."""
    canvas = js.document.createElement("canvas")
    canvas.width = canvas.height = size
    pen = canvas.getContext("2d")
    pen.lineCap = pen.lineJoin = "round"
    pen.textAlign = "center"
    for each in drawing:
        pen.resetTransform()
        pen.translate(*each.at)
        if isinstance(each, Label):
            pen.font, pen.fillStyle = f"{each.size}px {each.font}", each.colour
            pen.fillText(each.text, 0, 0, each.widest)
        else:
            _trace(pen, each)
    return Picture(str(canvas.toDataURL("image/png")))


def _trace(pen: Any, shape: Shape) -> None:
    path = js.Path2D.new(shape.path)
    pen.rotate(shape.tilt)
    pen.scale(shape.scale, shape.scale)
    if shape.fill:
        pen.fillStyle = shape.fill
        pen.fill(path)
    if shape.stroke:
        pen.strokeStyle, pen.lineWidth = shape.stroke, shape.width
        pen.stroke(path)
