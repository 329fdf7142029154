"""Fetches what reads a book, a Kindle's file or an Anki package, once one is chosen."""

from game.browser import host
from game.core.lists.files import Opened
from game.core.lists.sheets import SheetError
from game.core.lists.sources.kinds import Kind, open_source
from game.core.words.vocabulary import VOCABULARY_FILE, Vocabulary


async def load_vocabulary() -> Vocabulary:
    """It is large and seldom needed, so it is not kept. Raises `OSError`."""
    return Vocabulary(await host.fetch_data(VOCABULARY_FILE))


async def load_and_open(kind: Kind, data: bytes) -> Opened:
    """Raises `SheetError`."""
    try:
        for package in kind.packages:
            await host.load_package(package)
        vocabulary = await load_vocabulary() if kind.needs_vocabulary else None
    except OSError:
        cause = f"What reads this {kind.name} could not be loaded. Try again once you are online."
        raise SheetError(cause) from None
    return open_source(kind, data, vocabulary)
