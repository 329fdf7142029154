"""How each sitter is painted. A creature's colours light its hall too."""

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


ARCHIVIST = (
    "M256 14C190 36 132 116 124 211C120 258 140 296 176 322L256 368L336 322C372 296 392 258 388"
    " 211C380 116 322 36 256 14zM256 104C297 130 334 176 336 224C336 268 297 308 256 332C215 "
    "308 176 268 176 224C178 176 215 130 256 104zM128 298C60 324 4 380-14 560H112L100 398L238 "
    "378L164 336zM384 298C452 324 508 380 526 560H400L412 398L274 378L348 336zM250 436C215 408 "
    "165 404 120 416L132 510C175 500 220 504 250 526zM262 436C297 408 347 404 392 416L380 "
    "510C337 500 292 504 262 526z"
)


def _eyes(left: int, right: int, y: int, radius: int) -> tuple[Glow, Glow]:
    return Glow(left, y, radius), Glow(right, y, radius)


# fmt: off
LOOKS = {
    "hero": Look("archivist", "#ffc766", ("#e9d3a4", "#8a5a2c", "#b98a48"),
        (*_eyes(224, 288, 222, 17), Glow(256, 425, 66)), "embers", "rose", grain=0.05, gloss=0.4,
        scale=0.8, hollow="M256 80L360 220L420 560H92L152 220z", drawing=ARCHIVIST),
    "merchant": Look("wizard-face", "#ff9d4d", ("#f5e6cf", "#a9805c", "#34201a"),
        _eyes(200, 311, 248, 34), "embers", "lancets", grain=0.05),
    "scrap_mite": Look("mite", "#ff9142", ("#f0c08a", "#a4552a", "#33140c"),
        _eyes(236, 276, 385, 17), "pages", "lancets", grain=0.16, scale=0.78),
    "iron_tome": Look("evil-book", "#ff5a3c", ("#d5dbe4", "#68707f", "#191b24"),
        (*_eyes(199, 329, 134, 44), Glow(282, 244, 84)), "embers", "rose", gloss=1.0,
        hollow="M70 34L380 50L490 360L440 450L100 450L34 90z"),
    "mana_sprite": Look("spark-spirit", "#4fd2ff", ("#c4f4ff", "#1f66c9", "#1c1670"),
        (*_eyes(192, 322, 329, 30), Glow(257, 404, 26)), "stars", "rose", grain=0.0),
    "gargoyle": Look("gargoyle", "#8fb4ff", ("#d9dee6", "#727d90", "#1b2030"),
        _eyes(228, 285, 130, 24), "stars", "moon", grain=0.3, gloss=0.25, scale=0.8),
    "mimic": Look("mimic-chest", "#ff4d79", ("#ffe0a0", "#a9652c", "#32140e"),
        (*_eyes(215, 410, 103, 30), Glow(316, 240, 96)), "embers", "lancets", scale=0.7,
        hollow="M60 150L470 130L480 340L90 340z"),
    "ink_ooze": Look("slime", "#39e6b0", ("#5fc7c0", "#17485e", "#070d22"),
        _eyes(250, 336, 143, 40), "bubbles", "lancets", grain=0.0, gloss=1.5, scale=0.78),
    "spectre": Look("spectre", "#b99cff", ("#ffffff", "#a79be6", "#2a1d5e"),
        (Glow(350, 111, 40), Glow(406, 132, 34), Glow(347, 210, 56)), "pages", "moon",
        grain=0.0, gloss=0.3, mirrored=True),
    "slate_golem": Look("rock-golem", "#a6e65a", ("#c2c9c4", "#59655f", "#151b1a"),
        (*_eyes(229, 289, 116, 28), Glow(256, 250, 120)), "embers", "lancets",
        grain=0.38, gloss=0.2, scale=0.8),
    "sphinx": Look("egyptian-sphinx", "#5c8dff", ("#fff0b8", "#d19a34", "#46250e"),
        (Glow(325, 127, 28),), "stars", "rose", grain=0.14, mirrored=True),
    "redactor": Look("plague-doctor-profile", "#ff3b3b", ("#e8e0d8", "#5b5158", "#120d12"),
        (Glow(261, 223, 52),), "bars", "rose", grain=0.06, mirrored=True),
    "unwritten": Look("crowned-skull", "#ff5ce1", ("#ffffff", "#c4b6c9", "#2b1636"),
        (*_eyes(185, 327, 316, 66), Glow(256, 205, 40)), "pages", "moon", grain=0.12),
}
# fmt: on


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dimmed(colour: str, share: float) -> str:
    return mix(colour, "#060508", share)
