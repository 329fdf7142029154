"""Everyone who has a portrait, and the mixing of their colours."""

from game.forge.rules.creatures import CREATURES
from game.forge.rules.looks import Glow, Look, eyes

ARCHIVIST = (
    "M256 14C190 36 132 116 124 211C120 258 140 296 176 322L256 368L336 322C372 296 392 258 388"
    " 211C380 116 322 36 256 14zM256 104C297 130 334 176 336 224C336 268 297 308 256 332C215 "
    "308 176 268 176 224C178 176 215 130 256 104zM128 298C60 324 4 380-14 560H112L100 398L238 "
    "378L164 336zM384 298C452 324 508 380 526 560H400L412 398L274 378L348 336zM250 436C215 408 "
    "165 404 120 416L132 510C175 500 220 504 250 526zM262 436C297 408 347 404 392 416L380 "
    "510C337 500 292 504 262 526z"
)


# fmt: off
LOOKS = {
    "hero": Look("archivist", "#ffc766", ("#e9d3a4", "#8a5a2c", "#b98a48"),
        (*eyes(224, 288, 222, 17), Glow(256, 425, 66)), "embers", "rose", grain=0.05, gloss=0.4,
        scale=0.8, hollow="M256 80L360 220L420 560H92L152 220z", drawing=ARCHIVIST),
    "merchant": Look("wizard-face", "#ff9d4d", ("#f5e6cf", "#a9805c", "#34201a"),
        eyes(200, 311, 248, 34), "embers", "lancets", grain=0.05),
    **{name: creature.look for name, creature in CREATURES.items()},
}
# fmt: on


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dimmed(colour: str, share: float) -> str:
    return mix(colour, "#060508", share)
