"""These stand in for the files that the page fetches, in the simulations and the tests."""

import json
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

from game.core.words.deck_text import DeckText
from game.core.words.definitions import Sense, Shard
from game.core.words.languages import LANGUAGES, Translations
from game.core.words.spellings import AMERICAN_FILE, Respellings
from tools.study.data import study_files
from tools.words.data import (
    data_files,
    dictionary_senses,
    load_deck_text,
    load_translations,
    shard_with,
)

T = TypeVar("T")

_deck_text, _translations = cache(load_deck_text), cache(load_translations)


class BuiltFiles:
    """They are the site's own files, less the pack's text."""

    async def fetch(self, name: str) -> bytes:
        return study_files()[name]

    async def deck_text(self, deck_id: str) -> DeckText:
        return _deck_text(deck_id)

    async def translations(self, code: str) -> Translations:
        return _translations(code) if code in LANGUAGES else {}

    async def american_spellings(self) -> Respellings:
        respellings: Respellings = json.loads(data_files()[AMERICAN_FILE])
        return respellings

    async def pack_sense(self, word: str) -> Sense | None:
        return None

    async def senses(self, word: str) -> tuple[Sense, ...]:
        return dictionary_senses(word)

    async def find(self, word: str) -> tuple[Shard, str]:
        return shard_with(word), word


def result_of(work: Coroutine[Any, Any, T]) -> T:
    """These files never wait, so no event loop is needed, and Playwright's may be running."""
    try:
        work.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("The work waited for something.")
