"""What a player chooses before free play."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.words.pack import Rarity

LENGTHS = range(4, 10)
COUNTS = range(5, 21)
LONGEST_TOPIC = 40

Topic = Annotated[str, range(LONGEST_TOPIC + 1)]


@dataclass(frozen=True)
class Choices:
    length: Literal["any", "4", "5", "6", "7", "8", "9"] = "any"
    rarity: Literal["any", "common", "uncommon", "rare"] = "any"
    listed: Topic = ""
    typed: Topic = ""  # which wins over one from the list
    count: Annotated[int, COUNTS] = 10
    warm_up: bool = False

    @property
    def topic(self) -> str:
        return self.typed or self.listed

    @property
    def lengths(self) -> Container[int]:
        return LENGTHS if self.length == "any" else (int(self.length),)

    def fits_length(self, word: str) -> bool:
        return len(word) in self.lengths

    def fits_rarity(self, rarity: Rarity) -> bool:
        return self.rarity in ("any", rarity)


def tidy_topic(typed: str) -> str:
    return " ".join(typed.encode(errors="ignore").decode().split())[:LONGEST_TOPIC]
