"""What any screen needs to know what is due, and to ask a word from its meaning."""

from contextlib import suppress

from game.browser import clock, host
from game.core.learning.courses import Progress
from game.core.learning.repetition import due_words
from game.core.words.stems import as_clue
from game.ui.app import App


async def prepare() -> None:
    """Spawn it when a review is in sight, so that the answer is scheduled at once."""
    with suppress(OSError):
        await host.load_package("fsrs")


def progress(app: App) -> Progress:
    """It reads the whole lexicon at once."""
    records = dict(app.lexicon.items())
    due = due_words(records, app.words, clock.now())
    return Progress(app.store, app.words, records, due, clock.today())


async def prompt(app: App, word: str) -> str:
    """The word's meaning with any giveaway blanked, or "" if none is to be had."""
    if clue := as_clue(word, app.lexicon.own_meaning(word)):
        return clue
    with suppress(OSError):
        if meaning := await app.meanings.look_up(word):
            return as_clue(word, meaning.text)
    return ""
