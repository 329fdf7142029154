"""The lists of words to study that come with the site. Each is loaded when it is opened."""

from typing import NamedTuple


class DeckLabel(NamedTuple):
    title: str
    audience: str
    size: int


DECKS = {
    "everyday": DeckLabel("Everyday English", "Past your first few hundred words", 1500),
    "academic": DeckLabel("Academic English", "IELTS, TOEFL and university reading", 600),
    "exam": DeckLabel("Exam words", "GRE and SAT", 1200),
    "spelling": DeckLabel("Tricky spellings", "Words that people misspell", 300),
    "phrases": DeckLabel("Phrases", "Phrasal verbs and fixed expressions", 500),
}


def deck_file(deck_id: str) -> str:
    return f"decks/{deck_id}.json"
