"""The lists of words to study that come with the site. Each is loaded when it is opened."""

import json
from typing import NamedTuple

from game.core.words.definitions import Sense

Deck = dict[str, Sense]  # the most useful word first, each with its first sense


class DeckLabel(NamedTuple):
    title: str
    audience: str
    size: int


DECKS = {
    "everyday": DeckLabel("Everyday English", "Past your first few hundred words", 1500),
    "academic": DeckLabel("Academic English", "IELTS, TOEFL and university reading", 600),
    "exam": DeckLabel("Exam words", "GRE and SAT", 1200),
    "spelling": DeckLabel("Tricky spellings", "Words that people misspell", 300),
}


def deck_file(deck_id: str) -> str:
    return f"decks/{deck_id}.json"


def deck_from_json(data: bytes) -> Deck:
    return {word: Sense(*sense) for word, sense in json.loads(data).items()}
