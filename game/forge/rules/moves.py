"""Moves, and their notation: a capital for the verb, then a hex digit for each cell or choice."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.forge.rules.grid import Path


class IllegalMoveError(ValueError):
    """The rules refuse the move. The message is written for the player."""


class Verb(StrEnum):
    STRIKE = "S"
    SURGE_STRIKE = "X"
    WARD = "W"
    SURGE_WARD = "Y"
    SCRAMBLE = "R"
    USE_KEY = "K"
    END_TURN = "E"
    ONWARD = "N"
    BUY_HEALING = "H"
    BUY_VIGOUR = "V"
    BUY_WHETTING = "D"
    BUY_RELIC = "B"
    OPEN_CHEST = "C"
    TAKE_RELIC = "T"


CASTS = {
    (False, False): Verb.STRIKE,
    (False, True): Verb.SURGE_STRIKE,
    (True, False): Verb.WARD,
    (True, True): Verb.SURGE_WARD,
}
_MOVE = re.compile(f"([{''.join(Verb)}])([0-9a-f]{{0,16}})")


class Move(NamedTuple):
    verb: Verb
    picks: Path = ()

    @property
    def is_cast(self) -> bool:
        return self.verb in CASTS.values()

    @property
    def is_ward(self) -> bool:
        return self.verb in (Verb.WARD, Verb.SURGE_WARD)

    @property
    def is_surged(self) -> bool:
        return self.verb in (Verb.SURGE_STRIKE, Verb.SURGE_WARD)

    @property
    def notation(self) -> str:
        return self.verb + "".join(f"{pick:x}" for pick in self.picks)


def cast(path: Path, *, ward: bool = False, surge: bool = False) -> Move:
    return Move(CASTS[ward, surge], path)


def read_moves(notation: str) -> Iterator[Move]:
    position = 0
    while position < len(notation):
        written = _MOVE.match(notation, position)
        if written is None:
            raise IllegalMoveError("That is not a move.")
        yield Move(Verb(written[1]), tuple(int(digit, 16) for digit in written[2]))
        position = written.end()


def allow(condition: bool, reason: str) -> None:
    if not condition:
        raise IllegalMoveError(reason)
