"""What a word means: its entry in the pack, or else the offline definitions."""

from collections.abc import Mapping

from game.browser import host
from game.browser.dom import Element
from game.core.words import Words
from game.core.words.decks import Deck, deck_file, deck_from_json
from game.core.words.definitions import Meaning, Sense, Shard, shard_of

NONE_KNOWN = "We have no definition for this word."
NOT_LOADED = "This definition could not be loaded. It will be here once you are back online."


class Meanings:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._shards: dict[str, Shard] = {}
        self._decks: dict[str, Deck] = {}

    async def look_up(self, word: str) -> Meaning | None:
        """Raises `OSError` if the definitions are neither stored nor within reach."""
        if entry := self._words.pack.get(word):
            return Meaning(entry.pos, entry.definition)
        return (await self.shard(shard_of(word))).meaning(word)

    async def senses(self, word: str) -> tuple[Sense, ...]:
        """Up to three, the usual one first. May raise `OSError`."""
        return (await self.shard(shard_of(word))).senses(word)

    async def deck(self, deck_id: str) -> Deck:
        """May raise `OSError`."""
        if deck_id not in self._decks:
            self._decks[deck_id] = deck_from_json(await host.fetch_data(deck_file(deck_id)))
        return self._decks[deck_id]

    async def complete(self, given: Mapping[str, str]) -> dict[str, str]:
        """Each word with its given meaning, or else ours, or else "". May raise `OSError`."""
        texts = dict(given)
        for word, text in given.items():
            if not text and (meaning := await self.look_up(word)):
                texts[word] = meaning.text
        return texts

    async def show_each(self, places: Mapping[str, Element]) -> None:
        """One after another, so that no shard is fetched twice."""
        for word, place in places.items():
            await self.show(word, place)

    async def shard(self, name: str) -> Shard:
        if name not in self._shards:
            self._shards[name] = Shard(await host.fetch_data(name))
        return self._shards[name]

    async def show(self, word: str, place: Element) -> None:
        try:
            meaning = await self.look_up(word)
        except OSError:
            place.set_text(NOT_LOADED)
        else:
            place.set_text(meaning.text if meaning else NONE_KNOWN)
