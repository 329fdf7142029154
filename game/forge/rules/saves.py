"""What WordForge stores."""

from dataclasses import dataclass, replace
from typing import Any

from game.core.dailies.days import Day
from game.core.play.saved_games import SavedGames
from game.core.saves.codec import Count, require
from game.core.saves.keys import SaveKey, unchanged, without
from game.forge.rules.checks import check_run
from game.forge.rules.model.catalogue import ALL_RELICS, ALL_RULES
from game.forge.rules.model.state import Choices, Run


@dataclass(frozen=True)
class SavedRun:
    """A run is saved with the occasion for it."""

    run: Run
    day: Day | None = None
    to_beat: Count | None = None
    is_abandoned: bool = False
    unlocked: tuple[str, ...] = ()  # by this run: relics, heroes and depths
    is_best_score: bool = False

    def __post_init__(self) -> None:
        check_run(self.run)
        is_known = all(name in ALL_RELICS or name in ALL_RULES for name in self.unlocked)
        require(is_known, "has unlocked something unknown")

    def with_record(self, unlocked: tuple[str, ...], is_best_score: bool) -> "SavedRun":
        """A run that goes on after its win is recorded twice, and keeps the unlocks of both."""
        return replace(self, unlocked=self.unlocked + unlocked, is_best_score=is_best_score)

    @property
    def is_finished(self) -> bool:
        return self.run.is_over or self.is_abandoned

    @property
    def is_over(self) -> bool:
        return self.is_finished

    @property
    def score(self) -> int:
        return self.run.tally.score


def _without_versions(saved_run: Any) -> Any:
    """A run's set-up names its rulebook and edition, and those of the first release are 1."""
    return without(saved_run, "dictionary", "rules")


def _trail(saved: SavedRun) -> tuple[object, ...]:
    return saved.run.setup, *saved.run.moves


RUNS = SavedGames("forge", "WordForge", SavedRun, _without_versions, unchanged, trail=_trail)
CHOICES = SaveKey(
    "forge:choices", "WordForge choices", Choices, Choices(), migrations=(unchanged,), is_quiet=True
)
