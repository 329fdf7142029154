"""How a creature or a hero is painted. The build draws its portrait and its hall from this."""

from typing import Literal, NamedTuple

Air = Literal["embers", "pages", "bubbles", "stars", "bars"]
Window = Literal["rose", "lancets", "moon"]


class Glow(NamedTuple):
    """A glow is a light inside the figure, such as an eye, placed in the icon's own units."""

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
    cracks: int = 0  # through which its light shows


def eyes(left: int, right: int, y: int, radius: int) -> tuple[Glow, Glow]:
    return Glow(left, y, radius), Glow(right, y, radius)


_HOODED_READER = (
    "M256 14C190 36 132 116 124 211C120 258 140 296 176 322L256 368L336 322C372 296 392 258 388"
    " 211C380 116 322 36 256 14zM256 104C297 130 334 176 336 224C336 268 297 308 256 332C215 "
    "308 176 268 176 224C178 176 215 130 256 104zM128 298C60 324 4 380-14 560H112L100 398L238 "
    "378L164 336zM384 298C452 324 508 380 526 560H400L412 398L274 378L348 336zM250 436C215 408 "
    "165 404 120 416L132 510C175 500 220 504 250 526zM262 436C297 408 347 404 392 416L380 "
    "510C337 500 292 504 262 526z"
)


ARCHIVIST = Look(
    "archivist",
    "#ffc766",
    ("#e9d3a4", "#8a5a2c", "#b98a48"),
    (*eyes(224, 288, 222, 17), Glow(256, 425, 66)),
    "embers",
    "rose",
    grain=0.05,
    gloss=0.4,
    scale=0.8,
    hollow="M256 80L360 220L420 560H92L152 220z",
    drawing=_HOODED_READER,
)
BOOKSELLER = Look(
    "wizard-face",
    "#ff9d4d",
    ("#f5e6cf", "#a9805c", "#34201a"),
    eyes(200, 311, 248, 34),
    "embers",
    "lancets",
    grain=0.05,
)
