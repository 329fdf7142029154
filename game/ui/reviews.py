"""Reviews from any screen. `fsrs` is fetched only when one is about to be recorded."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.browser import bridge, clock, host
from game.core.learning.repetition import Grade, reviewed
from game.core.words.stems import mask
from game.ui.screen import PlayScreen

if TYPE_CHECKING:
    from game.ui.app import App

NOT_LOADED = "The review schedule could not be loaded. Your answers count once it can be."
RETRY_MS = 30_000

_waiting: list[tuple[str, Grade, int]] = []


def record(app: "App", word: str, grade: Grade) -> asyncio.Future[None]:
    """Reschedules a word in the lexicon. The work belongs to no screen, so leaving loses none."""
    _waiting.append((word, grade, clock.now()))
    return asyncio.shield(bridge.spawn(_catch_up(app)))


async def prepare() -> None:
    """Spawn it when a review is in sight, so that a tab closed just after one still keeps it."""
    with suppress(OSError):
        await host.load_package("fsrs")


async def prompt(app: "App", word: str) -> str:
    """The word's meaning with any giveaway blanked, or "" if none is to be had."""
    kept = app.lexicon.get(word)
    if kept and kept.meaning:
        return mask(word, kept.meaning)
    with suppress(OSError):
        if meaning := await app.meanings.look_up(word):
            return mask(word, meaning.text)
    return ""


async def _catch_up(app: "App", *, is_retry: bool = False) -> None:
    try:
        await host.load_package("fsrs")
    except OSError:
        if not is_retry:
            app.notices.tell(NOT_LOADED)
        clock.after(RETRY_MS, partial(_retry, app))
        return
    while _waiting:
        word, grade, when = _waiting.pop(0)
        app.lexicon.change(word, partial(reviewed, given=grade, now=when))
    if not isinstance(screen := app.router.screen, PlayScreen):
        screen.on_storage()  # it may have counted what is due before these were in


def _retry(app: "App") -> None:
    bridge.spawn(_catch_up(app, is_retry=True))
