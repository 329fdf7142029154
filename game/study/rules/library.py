"""A library makes a sitting's cards, and so decides which of a word's meanings is asked."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from game.core.learning.courses import deck_of, list_of
from game.core.lists.entries import ListWord
from game.core.lists.meanings import listed_meanings
from game.core.lists.wordlists import WordList
from game.core.play.profile import Profile
from game.core.words.decks import DECKS
from game.core.words.definitions import Sense
from game.study.rules.cards import Card, with_own_text
from game.study.rules.decks import HOMOPHONES_FILE, Deck, as_in_a_sentence, choices_file


class CardFiles(Protocol):
    """In the page this is `App.meanings`. Any load may raise `OSError`."""

    async def fetch(self, name: str) -> bytes: ...
    async def deck(self, deck_id: str) -> Mapping[str, Sense]: ...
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
        self._entries = {entry.word: entry for entry in word_list.words} if word_list else {}
        self._own_deck = deck_of(course)
        self._deck_ids = [self._own_deck] if self._own_deck else list(DECKS) if course else []
        self._decks: dict[str, Deck] = {}
        self._homophones: frozenset[str] = frozenset()

    async def gather(self, words: Iterable[str]) -> None:
        """The words' cards join `cards`. If a load fails, a card goes without what it held."""
        if not self._homophones:
            with suppress(OSError):
                listed = await self._files.fetch(HOMOPHONES_FILE)
                self._homophones = frozenset(listed.decode().split())
        # Whether capitals count in a test depends on the whole list.
        wanted = set(self._entries if self._is_dictated else words)
        # In sorted order, each file of meanings is needed only once.
        self.cards |= {word: await self._card(word) for word in sorted(wanted)}

    async def load_own_deck(self) -> bool:
        """It returns False if the course is a deck that is neither stored nor within reach."""
        if self._own_deck:
            with suppress(OSError):
                await self._deck(self._own_deck)
        return not self._own_deck or self._own_deck in self._decks

    async def _deck(self, deck_id: str) -> Deck:
        if deck_id not in self._decks:
            senses = await self._files.deck(deck_id)
            self._decks[deck_id] = Deck(senses, await self._files.fetch(choices_file(deck_id)))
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
            if word in self.profile.words.decks[deck_id]:
                return (await self._deck(deck_id)).card(word)
        # The pack's sense is the one under which a game dealt the word.
        dealt = await self._files.pack_sense(word)
        senses = [dealt] if dealt else await self._files.senses(word)
        for pos, definition, example, _ in senses:
            return Card(as_in_a_sentence(word, example), definition, example, pos)
        return Card(word)

    def _kept(self, card: Card) -> ListWord | None:
        """A deck teaches its own meanings. Elsewhere, the one that the player gave comes first."""
        if self._own_deck:
            return None
        for _, meaning, example in listed_meanings(self.profile.store).get(card.word, ()):
            return ListWord(card.written, meaning, example)
        record = self.profile.lexicon.get(card.word)
        return ListWord(card.written, record.meaning) if record and record.meaning else None
