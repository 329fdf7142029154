"""A built-in deck's cards join its meanings to the notes that the build made on its words."""

import json
from functools import partial
from typing import NamedTuple

from game.core.words.capitals import as_in_a_sentence
from game.core.words.deck_text import DeckText, Taught
from game.core.words.definitions import Sense
from game.core.words.languages import Translations
from game.core.words.spellings import Respellings, respell
from game.study.rules.cards import Card, Place

HOMOPHONES_FILE = "study/homophones.txt"
SENTENCES_FILE = "study/sentences.json"  # for children, by the word as it is written


class Notes(NamedTuple):
    """This is one row of a deck's file. Other words of the deck go by their place in it."""

    sense: int  # the taught one's place among the word's senses
    has_one_sense: bool
    level: int
    near: str  # `Place.near`, in hexadecimal
    synonyms: list[str]
    stock_meanings: list[int]  # wrong choices that suit any learner
    stock_forms: list[str]
    # For a word with two meanings: another sentence for the taught one, and the other in full.
    two_meanings: list[str]


def notes_file(deck: str) -> str:
    return f"study/{deck}.json"


class Deck:
    def __init__(self, deck_id: str, text: DeckText, notes: bytes) -> None:
        self._id, self._taught = deck_id, list(text.taught.values())
        self._notes = dict(zip(text.taught, json.loads(notes), strict=True))
        self._places = {word: place for place, word in enumerate(text.taught)}

    def card(
        self,
        word: str,
        respellings: Respellings | None = None,
        translations: Translations | None = None,
    ) -> Card:
        """The word is given as the deck spells it, and all the card's text is respelled."""
        taught, notes = self._taught[self._places[word]], Notes._make(self._notes[word])
        spell = partial(respell, respellings=respellings)
        other_example, *other_sense = map(spell, notes.two_meanings or ["", "", ""])
        translated = (translations or {}).get(word, [])[notes.sense : notes.sense + 1]
        return plain_card(word, taught, respellings)._replace(
            wrong_meanings=tuple(spell(self._taught[it].definition) for it in notes.stock_meanings),
            wrong_forms=tuple(map(spell, notes.stock_forms)),
            synonyms=tuple(map(spell, taught.synonyms + notes.synonyms)),
            place=Place(self._id, self._places[word], int(notes.near, 16)),
            other_example=other_example,
            other_sense=Sense(*other_sense),
            other_meanings=other_sense[1],
            has_one_sense=notes.has_one_sense,
            level=notes.level,
            translation="".join(translated),
        )


def plain_card(word: str, taught: Taught, respellings: Respellings | None = None) -> Card:
    """This card has only what the deck's own text gives."""
    spell = partial(respell, respellings=respellings)
    return Card(
        spell(as_in_a_sentence(word, taught.example)),
        spell(taught.definition),
        spell(taught.example),
        taught.pos,
        marked_gap=spell(taught.gap),
        similar=tuple(map(spell, taught.synonyms)),
    )
