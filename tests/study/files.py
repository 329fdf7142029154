"""These stand in for the files that the page fetches."""

import json

from game.core.words.spellings import AMERICAN_FILE
from tools.study.data import study_files
from tools.words.data import data_files, dictionary_senses, load_deck_text


class BuiltFiles:
    """They are the site's own files, less the pack's text."""

    async def fetch(self, name):
        return study_files()[name]

    async def deck_text(self, deck_id):
        return load_deck_text(deck_id)

    async def american_spellings(self):
        return json.loads(data_files()[AMERICAN_FILE])

    async def pack_sense(self, word):
        return None

    async def senses(self, word):
        return dictionary_senses(word)


class NoFiles:
    async def fetch(self, name):
        raise OSError(name)

    deck_text = american_spellings = pack_sense = senses = fetch


def result_of(work):
    """These files never wait, so no event loop is needed, and Playwright's may be running."""
    try:
        work.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The work waited for something.")
