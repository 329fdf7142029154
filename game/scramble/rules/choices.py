"""What a player chooses before a round, and what each choice means."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core.words.pack import RARITIES, Entry, Rarity

Mode = Literal["normal", "speed", "daily"]
Difficulty = Literal["easy", "medium", "hard"]
Category = Literal["animals", "food", "countries", "technology", "random"]
WordLevel = Literal["any", "common", "uncommon", "challenge"]


@dataclass(frozen=True)
class Choices:
    mode: Mode = "normal"
    difficulty: Difficulty = "easy"
    category: Category = "animals"
    level: WordLevel = "any"


class WordTerms(NamedTuple):
    rarities: tuple[Rarity, ...]
    shortest: int
    longest: int

    def admits(self, entry: Entry) -> bool:
        return entry.rarity in self.rarities and self.shortest <= len(entry.word) <= self.longest


SECONDS: dict[Difficulty, int] = {"easy": 30, "medium": 20, "hard": 15}
SPEED_SECONDS = 60

DIFFICULTY_TERMS: dict[Difficulty, WordTerms] = {
    "easy": WordTerms(("common",), 4, 5),
    "medium": WordTerms(("common", "uncommon"), 5, 6),
    "hard": WordTerms(RARITIES, 6, 8),
}
LEVEL_TERMS: dict[WordLevel, WordTerms] = {
    "common": WordTerms(("common",), 4, 5),
    "uncommon": WordTerms(("uncommon",), 6, 7),
    "challenge": WordTerms(("rare",), 7, 8),
}
DAILY_DIFFICULTIES: tuple[Difficulty, ...] = ("easy",) * 4 + ("medium",) * 4 + ("hard",) * 2

# Each category, with what one of its words is called. Random is a mix of them.
CATEGORY_NOUNS = {
    "animals": "animal",
    "food": "food",
    "countries": "country",
    "technology": "tech word",
}


def word_terms(choices: Choices) -> WordTerms:
    if choices.mode == "speed":
        return LEVEL_TERMS["common"]
    return LEVEL_TERMS.get(choices.level) or DIFFICULTY_TERMS[choices.difficulty]


def is_in(category: Category, entry: Entry) -> bool:
    topics = CATEGORY_NOUNS if category == "random" else (category,)
    return any(topic in entry.topics for topic in topics)
