"""Runs that players have in common: the daily, and a finished run sent as a link."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from game.core.saves.links import LinkError, LinkFormat, versions_in
from game.core.words import Words
from game.forge.rules.battle.rulebook import daily_rulebook, has_rulebook
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.checks import check_setup
from game.forge.rules.model.events import Event
from game.forge.rules.model.moves import IllegalMoveError
from game.forge.rules.model.state import Run, Setup
from game.forge.rules.run import replay

LONGEST_MOVES = 12_000  # some ten times a long run's
FIRST_EDITION_STAMP = 1868843006  # the checksum by which links name the first edition

_UPDATE = "Reload to update Inkhoard, and open it again."


class SentRun(NamedTuple):
    """A link holds this, and no score: the receiver works that out from the moves."""

    setup: Annotated[Setup, check_setup]
    moves: Annotated[str, range(LONGEST_MOVES + 1)]


def write_link(challenge: SentRun) -> str:
    """Raises `LinkError`, with the cause, for a run that has gone on too long for a link."""
    if len(challenge.moves) > LONGEST_MOVES:
        raise LinkError("This run has too many moves to fit in a link.")
    setup = challenge.setup
    return LinkFormat("forge", SentRun, setup.rulebook).write(challenge, _stamp(setup.edition))


def read_link(code: str, words: Words) -> SentRun:
    """Raises `LinkError`, with the cause, for a link that this version cannot play."""
    rulebook, stamp = versions_in(code)
    if not has_rulebook(rulebook):
        raise LinkError(f"This link was made under other rules, by another version. {_UPDATE}")
    challenge = LinkFormat("forge", SentRun, rulebook).read(code)
    if stamp not in map(_stamp, range(1, words.newest_edition + 1)):
        raise LinkError(f"This link was made with another version of the dictionary. {_UPDATE}")
    if (challenge.setup.rulebook, _stamp(challenge.setup.edition)) != (rulebook, stamp):
        raise LinkError("This link is damaged: it names two sets of rules or two dictionaries.")
    return challenge


def _stamp(edition: int) -> int:
    return FIRST_EDITION_STAMP if edition == 1 else edition


def daily_setup(day: int, words: Words) -> Setup:
    return daily_rulebook(day).daily_setup(day, words.edition_on(day))


def verified(challenge: SentRun, dealer: Dealer) -> Iterator[tuple[Run, list[Event]]]:
    """Yields each step in turn. Raises `LinkError` unless the moves are a whole, legal run."""
    try:
        for run, caused in replay(*challenge, dealer):
            yield run, caused
    except IllegalMoveError:
        raise LinkError(
            "That run has been altered: the rules do not allow one of its moves."
        ) from None
    if not run.is_over:
        raise LinkError("That run has been altered: its moves do not reach an end.")
