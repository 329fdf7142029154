"""What WordForge stores."""

from dataclasses import dataclass
from typing import Any

from game.core.dailies.days import Day
from game.core.play.saved_games import seats_slot
from game.core.saves.codec import Count
from game.core.saves.store import SaveKey
from game.forge.rules.records import Records
from game.forge.rules.state import Run
from game.forge.rules.tuning import RULES_VERSION, DifficultyId


@dataclass(frozen=True)
class Sitting:
    """A run, and the occasion for it."""

    run: Run
    dictionary: int  # the versions it began under: under any others it plays on, but cannot replay
    rules: int = RULES_VERSION
    day: Day | None = None
    to_beat: Count | None = None

    @property
    def is_over(self) -> bool:
        return self.run.is_over

    @property
    def score(self) -> int:
        return self.run.tally.score


@dataclass(frozen=True)
class Choices:
    difficulty: DifficultyId = "archivist"
    relic: str = ""


SITTINGS = seats_slot("forge", "WordForge", Sitting)
RECORDS = SaveKey("forge:records", "WordForge records", Records, Records(), Records.merged)
CHOICES = SaveKey("forge:choices", "WordForge choices", Choices, Choices())

SLOTS: tuple[SaveKey[Any], ...] = (SITTINGS, RECORDS, CHOICES)
