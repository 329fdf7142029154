"""Rounds that begin once their words have been gathered. The button that asked says so."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from game.browser import clock
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.vocabula.rules import dealing
from game.vocabula.rules.matching import match
from game.vocabula.rules.new_rounds import NewRounds
from game.vocabula.rules.round import Round
from game.vocabula.rules.saves import CHOICES
from game.vocabula.screens import gathering

GATHERING = "Finding words…"

Begin = Callable[[Round], None]


def begin_free(screen: Screen, action: str, begin: Begin) -> None:
    """Only a warm-up, or a typed topic for which the pack has too few words, has to wait."""
    app, choices = screen.app, screen.app.store.read(CHOICES)
    new = NewRounds(app.profile, clock.fresh_seed())

    async def gather() -> Round:
        fetched, shortfall = await gathering.for_topic(app, choices)
        deal = new.free(fetched).deal
        warm_ups = await gathering.warm_ups(app, deal) if choices.warm_up else ()
        return replace(dealing.begin(deal, app.words, warm_ups), shortfall=shortfall)

    if choices.warm_up or (choices.typed and match(choices, app.words.pack).loosened):
        _begin_later(screen, action, gather, begin)
    else:
        begin(new.free())


def begin_list(screen: Screen, state: Round, begin: Begin) -> None:
    async def gather() -> Round:
        explained = await gathering.with_meanings(screen.app, state.deal.words)
        return replace(state, deal=replace(state.deal, words=explained))

    _begin_later(screen, "start", gather, begin)


def _begin_later(
    screen: Screen, action: str, gather: Callable[[], Awaitable[Round]], begin: Begin
) -> None:
    async def wait_and_begin() -> None:
        begin(await gather())

    button = screen.root.control(action)
    if not button.attribute("aria-disabled"):
        button.enable(False)
        button.set_text(GATHERING)
        announce(GATHERING)
        screen.spawn(wait_and_begin())
