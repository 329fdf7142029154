"""A library makes a sitting's cards, and so decides which of a word's meanings is asked."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Protocol

from game.core.learning.courses import begun_decks, deck_of, list_of
from game.core.learning.lexicon import STUDY
from game.core.learning.progress import StudyProgress
from game.core.learning.standing import Standing, standing_of
from game.core.lists.entries import LONGEST_MEANING, ListWord
from game.core.lists.languages import language_of, spoken_in
from game.core.lists.meanings import listed_meanings
from game.core.play.profile import Profile
from game.core.rng import Rng
from game.core.saves.codec import well_formed
from game.core.saves.routes import Route
from game.core.saves.settings import SETTINGS
from game.core.words.deck_text import DeckText
from game.core.words.decks import DECKS
from game.core.words.definitions import FORMS, Sense, Shard
from game.core.words.languages import Translations
from game.core.words.phrases import bare_phrase
from game.core.words.spellings import Respellings
from game.study.rules.aims import AIMS, aim_of
from game.study.rules.cards import Card
from game.study.rules.decks import HOMOPHONES_FILE, SENTENCES_FILE, Deck, notes_file
from game.study.rules.likeness import GROUPS_FILE, SynonymGroups
from game.study.rules.material import Material
from game.study.rules.own_cards import dictionary_card, with_own_text, with_variants

FAMILIAR = 20  # Wrong options come from so many of the latest words, and as many of the rest.

_FORM_OF = re.compile(rf"(?i)(?:{'|'.join(form.name for form in FORMS.values())}) of (\w+):")


class CardFiles(Protocol):
    """In the page this is `App.meanings`. Any load may raise `OSError`."""

    async def fetch(self, name: str) -> bytes: ...
    async def deck_text(self, deck_id: str) -> DeckText: ...
    async def translations(self, code: str) -> Translations: ...
    async def american_spellings(self) -> Respellings: ...
    async def pack_sense(self, word: str) -> Sense | None: ...
    async def senses(self, word: str) -> Sequence[Sense]: ...
    async def find(self, word: str) -> tuple[Shard, str]: ...


class Library:
    """A word has its list's meaning if that makes a clue, and else a deck's or the dictionary's."""

    def __init__(self, profile: Profile, files: CardFiles, course: str = "") -> None:
        self.profile, self._files, self._course = profile, files, course
        self.cards: dict[str, Card] = {}
        self.familiar: set[str] = set()
        self.material = Material(self.cards, profile.words, self)
        self.language = profile.store.read(SETTINGS).language
        word_list = list_of(course, profile.store)
        self._entries = word_list.by_word if word_list else {}
        self._own_deck, self._aim = deck_of(course), aim_of(course, profile.store)
        # A word is asked in the sense in which it was taught, so the decks begun come first.
        others = [*begun_decks(profile.store), *(DECKS if course else ())]
        self._deck_ids = [self._own_deck] if self._own_deck else others
        self._decks: dict[str, Deck] = {}
        self._homophones: frozenset[str] = frozenset()
        self._sentences: dict[str, str] = {}
        self._thesaurus = SynonymGroups(b"")
        self._translations: Translations = {}
        self._american: Respellings = {}
        self._british: Respellings = {}

    def standing(self, word: str) -> Standing:
        return standing_of(word, self.profile.store, self.profile.words, self.profile.now)

    async def gather(self, words: Iterable[str]) -> None:
        """The words' cards join `cards`. If a load fails, a card goes without what it held."""
        await self._load_tables()
        await self._add(asked := set(words))
        if self._course:
            self.familiar |= self._taught_beside(asked)
            await self._add(self.familiar)

    async def load_own_deck(self) -> bool:
        """It returns False if the course is a deck that is neither stored nor within reach."""
        if self._own_deck:
            with suppress(OSError):
                await self._deck(self._own_deck)
                if self.profile.store.read(SETTINGS).spelling == "american":
                    await self._files.american_spellings()
                return True
        return not self._own_deck

    def give_meaning(self, word: str, typed: str) -> None:
        """The learner explains a word that nobody else has. The lexicon keeps what they wrote."""
        if meaning := " ".join(well_formed(typed).split())[:LONGEST_MEANING]:
            self.profile.lexicon.meet(word, STUDY, self.profile.clock.now(), meaning=meaning)
            card = self.cards[word]
            self.cards[word] = with_own_text(card, ListWord(card.written, meaning, card.example))

    async def _load_tables(self) -> None:
        with suppress(OSError):
            if not self._homophones:
                listed = await self._files.fetch(HOMOPHONES_FILE)
                self._homophones = frozenset(listed.decode().split())
        with suppress(OSError):
            if not self._american:
                self._american = await self._files.american_spellings()
                self._british = {american: it for it, american in self._american.items()}
        with suppress(OSError):
            self._translations = await self._files.translations(self.language)
        with suppress(OSError):
            if self._course and not self._own_deck and not self.cards:
                self._thesaurus = SynonymGroups(await self._files.fetch(GROUPS_FILE))
        with suppress(OSError):
            if AIMS[self._aim].is_by_ear and not self._sentences:
                self._sentences = json.loads(await self._files.fetch(SENTENCES_FILE))

    async def _add(self, words: set[str]) -> None:
        """In sorted order, each file of meanings is needed only once."""
        self.cards |= {word: await self._card(word) for word in sorted(words - self.cards.keys())}

    def _taught_beside(self, asked: set[str]) -> set[str]:
        """Gives those of the course's taught words that the asked ones may be offered beside."""
        profile = self.profile
        taught = StudyProgress(profile.store, profile.words, profile.now).taught(self._course)
        latest = sorted(taught, key=lambda word: -taught[word].learned)
        drawn = Rng.of("familiar", profile.now.day).shuffled(latest[FAMILIAR:])
        synonyms = {other for word in asked for other in self.cards[word].similar}
        return {*latest[:FAMILIAR], *drawn[:FAMILIAR], *(taught.keys() & (asked | synonyms))}

    async def _deck(self, deck_id: str) -> Deck:
        if deck_id not in self._decks:
            text = await self._files.deck_text(deck_id)
            self._decks[deck_id] = Deck(deck_id, text, await self._files.fetch(notes_file(deck_id)))
        return self._decks[deck_id]

    async def _card(self, word: str) -> Card:
        card, entry = Card(word), self._own_entry(word)
        with suppress(OSError):
            card = await self._ours(word)
            if self._course and AIMS[self._aim].forgives_slips and not entry.meaning:
                card = await self._by_its_base(card)
        if word in self._entries and not card.listed_as:
            card = card._replace(written=entry.written)
        card = with_own_text(card, entry._replace(written=card.written))
        groups = self._thesaurus.groups_of(card.word)
        card = card._replace(sounds_like_another=card.word in self._homophones, groups=groups)
        if AIMS[self._aim].is_by_ear:
            card = self._for_the_ear(card, entry)
        if not self._own_deck:
            store, query = self.profile.store, Route.parse(f"?{self._course}").query
            spoken = language_of(query, store) or spoken_in(word, store, self.profile.words)
            card = card._replace(language=spoken)
        return with_variants(card, await self._respellings_for(card.word))

    async def _respellings_for(self, word: str) -> Respellings:
        """STORY is British too, so STOREY is not its other spelling, though STORY is STOREY's."""
        with suppress(OSError):
            if any(part in self._british for part in word.split()):
                shard, headword = await self._files.find(word)
                if " " in word or shard.other_spelling(headword):
                    return self._british
        return self._american

    def _own_entry(self, word: str) -> ListWord:
        """A deck teaches its own meanings. Elsewhere, the one that the player gave comes first."""
        entry = self._entries.get(word, ListWord(word))
        if self._own_deck or entry.meaning:
            return entry
        for _, meaning, example in listed_meanings(self.profile.store).get(word, ()):
            return entry._replace(meaning=meaning, example=entry.example or example)
        record = self.profile.lexicon.get(word)
        return entry._replace(meaning=record.meaning if record else "")

    async def _ours(self, word: str) -> Card:
        words = self.profile.words
        for deck_id in self._deck_ids:
            for form in (word, bare_phrase(word)) if " " in word else (word,):
                if words.deck_spelling(form) in words.decks[deck_id]:
                    return await self._from_deck(deck_id, form)
        # The pack's sense is the one under which a game dealt the word. Review needs no other.
        dealt = await self._files.pack_sense(word)
        senses = await self._files.senses(word) if self._course or not dealt else ()
        return dictionary_card(word, dealt, senses, words)

    async def _by_its_base(self, card: Card) -> Card:
        """ABATED is taught as ABATE, in the part of speech that has that form."""
        if not (found := _FORM_OF.match(card.meaning)):
            return card
        base = await self._ours(found[1])
        if base.pos != card.pos:
            senses = await self._files.senses(found[1])
            alike = next((sense for sense in senses if sense.pos == card.pos), None)
            base = dictionary_card(found[1], alike, senses, self.profile.words)
        return base._replace(listed_as=card.written) if base.pos == card.pos else card

    async def _from_deck(self, deck_id: str, word: str) -> Card:
        """A deck keeps to the player's spelling. Elsewhere, a word with two keeps its own."""
        words, spelling = self.profile.words, self.profile.store.read(SETTINGS).spelling
        british = words.deck_spelling(word)
        if british in words.american and not self._own_deck:
            spelling = "british" if word == british else "american"
        respellings = self._american if spelling == "american" else None
        return (await self._deck(deck_id)).card(british, respellings, self._translations)

    def _for_the_ear(self, card: Card, entry: ListWord) -> Card:
        """A child gets a sentence fit for them, and our meaning only for a homophone."""
        simple = self._sentences.get(card.written) or self._sentences.get(card.word)
        meaning = card.meaning if card.sounds_like_another else card.own_meaning
        example = entry.example or simple or card.example
        return card._replace(meaning=meaning, example=example, marked_gap="", translation="")
