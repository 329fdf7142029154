"""These stand in for the files that the page fetches."""

from tools.study.data import study_files
from tools.words.data import dictionary_senses, load_deck


class BuiltFiles:
    """They are the site's own files, less the pack's text."""

    async def fetch(self, name):
        return study_files()[name]

    async def deck(self, deck_id):
        return load_deck(deck_id)

    async def pack_sense(self, word):
        return None

    async def senses(self, word):
        return dictionary_senses(word)


class NoFiles:
    async def fetch(self, name):
        raise OSError(name)

    deck = pack_sense = senses = fetch


def result_of(work):
    """These files never wait, so no event loop is needed, and Playwright's may be running."""
    try:
        work.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The work waited for something.")
