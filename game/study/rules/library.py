"""A library makes a sitting's cards, and so decides which of a word's meanings is asked."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Protocol

from game.core.learning.courses import begun_decks, deck_of, list_of
from game.core.lists.entries import ListWord
from game.core.lists.languages import language_of, spoken_in
from game.core.lists.meanings import listed_meanings
from game.core.lists.wordlists import WordList
from game.core.play.profile import Profile
from game.core.saves.routes import Route
from game.core.saves.settings import SETTINGS
from game.core.words.deck_text import DeckText
from game.core.words.decks import DECKS
from game.core.words.definitions import Sense
from game.core.words.phrases import bare_phrase
from game.core.words.spellings import Respellings
from game.study.rules.cards import Card, with_own_text
from game.study.rules.decks import (
    HOMOPHONES_FILE,
    SENTENCES_FILE,
    Deck,
    as_in_a_sentence,
    choices_file,
)


class CardFiles(Protocol):
    """In the page this is `App.meanings`. Any load may raise `OSError`."""

    async def fetch(self, name: str) -> bytes: ...
    async def deck_text(self, deck_id: str) -> DeckText: ...
    async def american_spellings(self) -> Respellings: ...
    async def pack_sense(self, word: str) -> Sense | None: ...
    async def senses(self, word: str) -> Sequence[Sense]: ...


class Library:
    """A word has its list's meaning if that makes a clue, and else a deck's or the dictionary's."""

    def __init__(
        self, profile: Profile, files: CardFiles, course: str = "", dictated: WordList | None = None
    ) -> None:
        self.profile, self._files, self._is_dictated = profile, files, dictated is not None
        self.cards: dict[str, Card] = {}
        word_list = dictated or list_of(course, profile.store)
        self._entries = word_list.by_word if word_list else {}
        self._own_deck = deck_of(course)
        self._voice = language_of(Route.parse(f"?{course}").query, profile.store)
        # A word is asked in the sense in which it was taught, so the decks begun come first.
        others = [*begun_decks(profile.store), *(DECKS if course else ())]
        self._deck_ids = [self._own_deck] if self._own_deck else others
        self._decks: dict[str, Deck] = {}
        self._homophones: frozenset[str] = frozenset()
        self._sentences: dict[str, str] = {}

    async def gather(self, words: Iterable[str]) -> None:
        """The words' cards join `cards`. If a load fails, a card goes without what it held."""
        if not self._homophones:
            with suppress(OSError):
                listed = await self._files.fetch(HOMOPHONES_FILE)
                self._homophones = frozenset(listed.decode().split())
        if self._is_dictated and not self._sentences:
            with suppress(OSError):
                self._sentences = json.loads(await self._files.fetch(SENTENCES_FILE))
        # Whether capitals count in a test depends on the whole list.
        wanted = set(self._entries if self._is_dictated else words)
        # In sorted order, each file of meanings is needed only once.
        self.cards |= {word: await self._card(word) for word in sorted(wanted)}

    async def load_own_deck(self) -> bool:
        """It returns False if the course is a deck that is neither stored nor within reach."""
        if self._own_deck:
            with suppress(OSError):
                await self._deck(self._own_deck)
                if self._is_american:
                    await self._files.american_spellings()
                return True
        return not self._own_deck

    @property
    def _is_american(self) -> bool:
        return self.profile.store.read(SETTINGS).spelling == "american"

    async def _deck(self, deck_id: str) -> Deck:
        if deck_id not in self._decks:
            text = await self._files.deck_text(deck_id)
            self._decks[deck_id] = Deck(text, await self._files.fetch(choices_file(deck_id)))
        return self._decks[deck_id]

    async def _card(self, word: str) -> Card:
        card, is_homophone = Card(word), word in self._homophones
        # A test needs our meaning only to tell a word from its like.
        if is_homophone or not self._is_dictated:
            with suppress(OSError):
                card = await self._ours(word)
        if self._is_dictated:
            card = card._replace(example="", marked_gap="")
        if entry := self._entries.get(word) or self._kept(word, card):
            card = with_own_text(card, entry)
        if self._is_dictated and not card.example:
            card = card._replace(example=self._sentence_for(card))
        language = self._voice or spoken_in(word, self.profile.store, self.profile.words)
        return card._replace(sounds_like_another=is_homophone, language=language)

    def _sentence_for(self, card: Card) -> str:
        """Where the teacher gives no sentence, a test reads out one that is fit for a child."""
        return self._sentences.get(card.written) or self._sentences.get(card.word, "")

    async def _ours(self, word: str) -> Card:
        words = self.profile.words
        for deck_id in self._deck_ids:
            for form in (word, bare_phrase(word)) if " " in word else (word,):
                if words.deck_spelling(form) in words.decks[deck_id]:
                    return await self._from_deck(deck_id, form)
        # The pack's sense is the one under which a game dealt the word.
        dealt = await self._files.pack_sense(word)
        senses = [dealt] if dealt else await self._files.senses(word)
        for pos, definition, example, _ in senses:
            return Card(as_in_a_sentence(word, example), definition, example, pos)
        return Card(word)

    async def _from_deck(self, deck_id: str, word: str) -> Card:
        """A deck keeps to the player's spelling. Elsewhere, a word with two keeps its own."""
        british = self.profile.words.deck_spelling(word)
        american = self.profile.words.american.get(british)
        is_american = word == american if american and not self._own_deck else self._is_american
        respellings = await self._files.american_spellings() if is_american else {}
        card = (await self._deck(deck_id)).card(british, respellings)
        # The other country's spelling is no mistake, and earns another try.
        return card._replace(synonyms=(*card.synonyms, british, american)) if american else card

    def _kept(self, word: str, card: Card) -> ListWord | None:
        """A deck teaches its own meanings. Elsewhere, the one that the player gave comes first."""
        if self._own_deck:
            return None
        for _, meaning, example in listed_meanings(self.profile.store).get(word, ()):
            return ListWord(card.written, meaning, example)
        record = self.profile.lexicon.get(word)
        return ListWord(card.written, record.meaning) if record and record.meaning else None
