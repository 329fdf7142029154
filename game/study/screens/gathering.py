"""Fetches what the cards of some words are made from."""

from collections.abc import Iterable
from contextlib import suppress

from game.browser import host
from game.core.lists.entries import ListWord
from game.core.lists.meanings import listed_meanings
from game.core.lists.wordlists import WordList
from game.study.rules.cards import Card, with_own_text
from game.study.rules.decks import HOMOPHONES_FILE, Deck, as_in_a_sentence, choices_file
from game.ui.app import App


class Library:
    """Gives a word its list's meaning if that makes a clue, and else a deck's or the dictionary's.

    Where a fetch fails, a card goes without what it would have brought.
    """

    def __init__(
        self,
        app: App,
        word_list: WordList | None = None,
        decks: Iterable[str] = (),
        *,
        is_dictated: bool = False,
    ) -> None:
        self._app, self._is_dictated = app, is_dictated
        self._entries = {entry.word: entry for entry in word_list.words} if word_list else {}
        self._deck_ids = list(decks)
        self._decks: dict[str, Deck] = {}
        self._homophones: frozenset[str] = frozenset()

    async def cards(self, words: Iterable[str]) -> dict[str, Card]:
        if not self._homophones:
            with suppress(OSError):
                listed = await host.fetch_data(HOMOPHONES_FILE)
                self._homophones = frozenset(listed.decode().split())
        # Whether capitals count in a test depends on the whole list.
        wanted = set(self._entries if self._is_dictated else words)
        return {word: await self._card(word) for word in sorted(wanted)}  # a shard at a time

    async def deck(self, deck_id: str) -> Deck:
        """Raises `OSError` if it is neither stored nor within reach."""
        if deck_id not in self._decks:
            senses = await self._app.meanings.deck(deck_id)
            self._decks[deck_id] = Deck(senses, await host.fetch_data(choices_file(deck_id)))
        return self._decks[deck_id]

    async def _card(self, word: str) -> Card:
        card, is_homophone = Card(word), word in self._homophones
        # A test needs our meaning only to tell a word from its like, and reads out no sentence
        # but the teacher's.
        if is_homophone or not self._is_dictated:
            with suppress(OSError):
                card = await self._ours(word)
        if self._is_dictated:
            card = card._replace(example="")
        if entry := self._entries.get(word) or self._kept(card):
            card = with_own_text(card, entry)
        return card._replace(sounds_like_another=is_homophone)

    async def _ours(self, word: str) -> Card:
        for deck_id in self._deck_ids:
            if word in self._app.words.decks[deck_id]:
                return (await self.deck(deck_id)).card(word)
        # The pack's sense is the one under which a game dealt the word.
        dealt = await self._app.meanings.pack_sense(word)
        senses = [dealt] if dealt else await self._app.meanings.senses(word)
        for pos, definition, example, _ in senses:
            return Card(as_in_a_sentence(word, example), definition, example, pos)
        return Card(word)

    def _kept(self, card: Card) -> ListWord | None:
        """A deck teaches its own meanings. Elsewhere, the one that the player gave comes first."""
        if len(self._deck_ids) == 1:
            return None
        for _, meaning, example in listed_meanings(self._app.store).get(card.word, ()):
            return ListWord(card.written, meaning, example)
        record = self._app.lexicon.get(card.word)
        return ListWord(card.written, record.meaning) if record and record.meaning else None
