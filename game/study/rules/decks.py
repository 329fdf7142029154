"""A built-in deck's cards join its meanings to the wrong choices that the build chose."""

import json
from functools import partial
from typing import NamedTuple

from game.core.words.deck_text import DeckText, Taught
from game.core.words.spellings import Respellings, respell
from game.study.rules.cards import Card

HOMOPHONES_FILE = "study/homophones.txt"
SENTENCES_FILE = "study/sentences.json"  # for children, by the word as it is written


class Choices(NamedTuple):
    """This is one row of a deck's file. Other words of the deck go by their place in it."""

    form: str  # the word as its gap has it, or nothing if a capital would give it away
    for_meaning: list[int]
    for_gap: list[int]
    synonyms: list[str]


def choices_file(deck: str) -> str:
    return f"study/{deck}.json"


class Deck:
    def __init__(self, text: DeckText, choices: bytes) -> None:
        self._taught = list(text.taught.values())
        self._places = {word: place for place, word in enumerate(text.taught)}
        self._choices = list(map(Choices._make, json.loads(choices)))

    def card(self, word: str, respellings: Respellings | None = None) -> Card:
        """The word is given as the deck spells it, and all the card's text is respelled."""
        place = self._places[word]
        taught, choices = self._taught[place], self._choices[place]
        spell = partial(respell, respellings=respellings)
        wrong_meanings = (self._taught[other].definition for other in choices.for_meaning)
        wrong_forms = (self._choices[other].form for other in choices.for_gap)
        return plain_card(word, taught, respellings)._replace(
            wrong_meanings=tuple(map(spell, wrong_meanings)),
            wrong_forms=tuple(map(spell, wrong_forms)),
            synonyms=tuple(map(spell, taught.synonyms + choices.synonyms)),
        )


def plain_card(word: str, taught: Taught, respellings: Respellings | None = None) -> Card:
    """This card has no wrong choices yet."""
    spell = partial(respell, respellings=respellings)
    return Card(
        spell(as_in_a_sentence(word, taught.example)),
        spell(taught.definition),
        spell(taught.example),
        taught.pos,
        marked_gap=spell(taught.gap),
        similar=tuple(map(spell, taught.synonyms)),
    )


def as_in_a_sentence(word: str, example: str) -> str:
    """February keeps the capital that its example gives it."""
    return word.title() if f" {word.title()}" in example else word
