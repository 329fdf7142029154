"""How a creature or a hero is painted. The build draws its portrait and its hall from this."""

from typing import Literal, NamedTuple

Air = Literal["embers", "pages", "bubbles", "stars", "bars"]
Window = Literal["rose", "lancets", "moon"]


class Glow(NamedTuple):
    """A light inside the figure, such as an eye, in the icon's own units."""

    x: int
    y: int
    radius: int


class Look(NamedTuple):
    icon: str
    light: str
    body: tuple[str, str, str]  # lit, middle and shaded
    glows: tuple[Glow, ...]
    air: Air
    window: Window
    grain: float = 0.1  # how rough the surface is
    gloss: float = 0.7
    scale: float = 0.74
    mirrored: bool = False
    hollow: str = ""  # a path to fill with darkness, where the icon would let the sky through
    drawing: str = ""  # a path of our own, in place of the icon


def eyes(left: int, right: int, y: int, radius: int) -> tuple[Glow, Glow]:
    return Glow(left, y, radius), Glow(right, y, radius)
