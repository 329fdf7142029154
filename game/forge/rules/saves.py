"""What WordForge stores."""

from dataclasses import dataclass
from typing import Any, Literal

from game.core.dailies.days import Day
from game.core.play.saved_games import SavedGames
from game.core.saves.codec import Count
from game.core.saves.keys import SaveKey, unchanged, without
from game.forge.rules.expedition.progress import Progress
from game.forge.rules.records import Records
from game.forge.rules.state import Run
from game.forge.rules.tuning import DifficultyId


@dataclass(frozen=True)
class SavedRun:
    """A run, and the occasion for it."""

    run: Run
    day: Day | None = None
    to_beat: Count | None = None
    is_abandoned: bool = False

    @property
    def is_finished(self) -> bool:
        return self.run.is_over or self.is_abandoned

    @property
    def is_over(self) -> bool:
        return self.is_finished

    @property
    def score(self) -> int:
        return self.run.tally.score


@dataclass(frozen=True)
class Choices:
    difficulty: DifficultyId = "archivist"
    relic: str = ""
    mode: Literal["expedition", "classic"] = "expedition"
    hero: str = "archivist"
    depth: Count = 0


def _without_versions(saved_run: Any) -> Any:
    """A run's set-up names its rulebook and edition, and those of the first release are 1."""
    return without(saved_run, "dictionary", "rules")


RUNS = SavedGames("forge", "WordForge", SavedRun, _without_versions)
RECORDS = SaveKey("forge:records", "WordForge records", Records, Records(), Records.merged)
CHOICES = SaveKey("forge:choices", "WordForge choices", Choices, Choices(), migrations=(unchanged,))
PROGRESS = SaveKey("forge:expedition", "Expedition progress", Progress, Progress(), Progress.merged)
