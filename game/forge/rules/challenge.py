"""Runs that players have in common: the daily, and a finished run sent as a link."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from game.core.rng import Rng
from game.core.saves.links import LinkError, LinkFormat
from game.forge.rules.dealer import Dealer
from game.forge.rules.events import Event
from game.forge.rules.moves import IllegalMoveError
from game.forge.rules.relics import RELICS
from game.forge.rules.run import replay
from game.forge.rules.state import Run, Setup
from game.forge.rules.tuning import RULES_VERSION

LONGEST_MOVES = 12_000  # some ten times a long run's


class Challenge(NamedTuple):
    """It holds no score: the receiver works that out from the moves."""

    setup: Setup
    moves: Annotated[str, range(LONGEST_MOVES + 1)]


LINK = LinkFormat("forge", Challenge, RULES_VERSION, needs_same_dictionary=True)


def daily_setup(day: int) -> Setup:
    return Setup(Rng.of("forge daily", day).seed(), "archivist", tuple(RELICS))


def verified(challenge: Challenge, dealer: Dealer) -> Iterator[tuple[Run, list[Event]]]:
    """Each step in turn. Raises `LinkError` unless the moves are a whole, legal run."""
    try:
        for run, caused in replay(*challenge, dealer):
            yield run, caused
    except IllegalMoveError:
        raise LinkError(
            "That run has been altered: the rules do not allow one of its moves."
        ) from None
    if not run.is_over:
        raise LinkError("That run has been altered: its moves do not reach an end.")
