"""A share tells how a game went in a row of signs, and then in words. It gives nothing away."""

from collections.abc import Sequence
from typing import NamedTuple

SIGNS_A_LINE = 10


class Sign(NamedTuple):
    """Signs differ in shape and in their spoken names, and not only in colour."""

    symbol: str
    word: str


CLEAN, HELPED, MISSED = Sign("✅", "clean"), Sign("💡", "helped"), Sign("❌", "missed")


def sign_of(*, solved: bool, helped: bool) -> Sign:
    return MISSED if not solved else HELPED if helped else CLEAN


def story(signs: Sequence[Sign], kinds: Sequence[Sign] = (CLEAN, HELPED, MISSED)) -> str:
    """Gives the rows of signs, and under them a count of each of the kinds that occur.

    >>> print(story([CLEAN, MISSED, CLEAN]))
    ✅❌✅
    2 clean, 1 missed
    """
    symbols = [sign.symbol for sign in signs]
    rows = ["".join(symbols[at : at + SIGNS_A_LINE]) for at in range(0, len(signs), SIGNS_A_LINE)]
    counts = ", ".join(f"{signs.count(kind)} {kind.word}" for kind in kinds if kind in signs)
    return "\n".join([*rows, counts])
