"""Runs that players have in common: the daily, and a finished run sent as a link."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from game.core.rng import Rng
from game.core.saves.links import LinkError, LinkFormat, versions_in
from game.core.words import Words
from game.forge.rules.catalogue import has_rulebook
from game.forge.rules.dealer import Dealer
from game.forge.rules.events import Event
from game.forge.rules.expedition.daily import FIRST_DAY, daily_expedition
from game.forge.rules.moves import IllegalMoveError
from game.forge.rules.relics import RELICS
from game.forge.rules.run import replay
from game.forge.rules.state import Run, Setup

LONGEST_MOVES = 12_000  # some ten times a long run's
FIRST_EDITION_STAMP = 1868843006  # the checksum by which links name the first edition
DAILY_RELICS = tuple(RELICS)[:41]  # A relic added later must not change a past daily.

_UPDATE = "Reload to update Inkhoard, and open it again."


class Challenge(NamedTuple):
    """It holds no score: the receiver works that out from the moves."""

    setup: Setup
    moves: Annotated[str, range(LONGEST_MOVES + 1)]


def write_link(challenge: Challenge) -> str:
    setup = challenge.setup
    return LinkFormat("forge", Challenge, setup.rulebook).write(challenge, _stamp(setup.edition))


def read_link(code: str, words: Words) -> Challenge:
    """Raises `LinkError`, with the cause, for a link that this version cannot play."""
    rulebook, stamp = versions_in(code)
    if not has_rulebook(rulebook):
        raise LinkError(f"This link was made under other rules, by another version. {_UPDATE}")
    challenge = LinkFormat("forge", Challenge, rulebook).read(code, stamp)
    if stamp not in map(_stamp, range(1, words.newest_edition + 1)):
        raise LinkError(f"This link was made with another version of the dictionary. {_UPDATE}")
    if (challenge.setup.rulebook, _stamp(challenge.setup.edition)) != (rulebook, stamp):
        raise LinkError("This link is damaged: it names two sets of rules or two dictionaries.")
    return challenge


def _stamp(edition: int) -> int:
    return FIRST_EDITION_STAMP if edition == 1 else edition


def daily_setup(day: int, words: Words) -> Setup:
    deal = daily_expedition if day >= FIRST_DAY else classic_daily
    return deal(day, words.edition_on(day))


def classic_daily(day: int, edition: int) -> Setup:
    return Setup(Rng.of("forge daily", day).seed(), "archivist", DAILY_RELICS, edition=edition)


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
