"""A built-in deck's cards join its meanings to the wrong choices that the build chose."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from game.core.words.definitions import Sense
from game.study.rules.cards import Card

HOMOPHONES_FILE = "study/homophones.txt"


class Choices(NamedTuple):
    """This is one row of a deck's file. Other words of the deck go by their place in it."""

    form: str  # the word as its example has it, if that can be a gap
    for_meaning: list[int]
    for_gap: list[int]
    synonyms: list[str]


def choices_file(deck: str) -> str:
    return f"study/{deck}.json"


class Deck:
    def __init__(self, senses: Mapping[str, Sense], choices: bytes) -> None:
        self._senses = list(senses.values())
        self._places = {word: place for place, word in enumerate(senses)}
        self._choices = list(map(Choices._make, json.loads(choices)))

    def card(self, word: str) -> Card:
        place = self._places[word]
        sense, choices = self._senses[place], self._choices[place]
        return Card(
            as_in_a_sentence(word, sense.example),
            sense.definition,
            sense.example,
            sense.pos,
            wrong_meanings=tuple(self._senses[other].definition for other in choices.for_meaning),
            wrong_forms=tuple(self._choices[other].form for other in choices.for_gap),
            synonyms=tuple(choices.synonyms),
        )


def as_in_a_sentence(word: str, example: str) -> str:
    """February keeps the capital that its example gives it."""
    return word.title() if f" {word.title()}" in example else word
