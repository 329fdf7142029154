"""What outlasts a Classic run: records, and the milestones that unlock relics."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.saves.codec import Count
from game.core.saves.keys import SaveKey, unchanged
from game.core.saves.merging import TOTAL, Fields
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.model.state import Run, Setup, Traced
from game.forge.rules.model.tuning import DifficultyId


@dataclass(frozen=True)
class Records:
    runs: Count = 0
    wins: Count = 0
    words: Count = 0
    deepest_floor: Count = 0
    longest_word: Traced = ""
    best_word: Traced = ""
    best_power: Count = 0
    best_scores: Mapping[DifficultyId, Count] = field(default_factory=dict)

    @property
    def unlocked(self) -> tuple[str, ...]:
        return tuple(relic for m in MILESTONES if m.is_reached(self) for relic in m.relics)

    def best_under(self, setup: Setup) -> int:
        return self.best_scores.get(setup.difficulty, 0)

    def merged(self, other: "Records") -> "Records":
        """Keeps the better of each figure, so that merging twice changes nothing."""
        best_power, best_word = max((r.best_power, r.best_word) for r in (self, other))
        scores = sorted([*self.best_scores.items(), *other.best_scores.items()])
        return Records(
            max(self.runs, other.runs),
            max(self.wins, other.wins),
            max(self.words, other.words),
            max(self.deepest_floor, other.deepest_floor),
            max(self.longest_word, other.longest_word, key=lambda word: (len(word), word)),
            best_word,
            best_power,
            dict(scores),
        )

    def after(self, run: Run) -> "Records":
        return self.merged(
            Records(
                self.runs + 1,
                self.wins + 1 if run.phase == "victory" else self.wins,
                self.words + len(run.words),
                run.battle.floor,
                max(run.words, key=len, default=""),
                run.tally.best_word,
                run.tally.best_power,
                {run.setup.difficulty: run.tally.score},
            )
        )


# The first release would rewrite a version 1 without its stamps, and totals would then double.
RECORDS = SaveKey(
    "forge:records",
    "WordForge records",
    Records,
    Records(),
    Fields(Records.merged, runs=TOTAL, wins=TOTAL, words=TOTAL),
    (unchanged,),
)


class Milestone(NamedTuple):
    """Once a milestone is reached, its relics join the pool, and a run may start with one."""

    goal: str
    target: int
    progress: Callable[[Records], int]
    relics: tuple[str, ...]

    def is_reached(self, records: Records) -> bool:
        return self.progress(records) >= self.target


MILESTONES = (
    Milestone("Reach floor 3", 3, lambda r: r.deepest_floor, ("compass", "echo_shell")),
    Milestone("Cast 150 words", 150, lambda r: r.words, ("gilded_nib", "serpent_ring")),
    Milestone("Cast a word of 8 letters", 8, lambda r: len(r.longest_word), ("ouroboros",)),
    Milestone("Reach floor 7", 7, lambda r: r.deepest_floor, ("briar", "spyglass")),
    Milestone("Cast a word worth 150", 150, lambda r: r.best_power, ("blood_ink",)),
    Milestone("Win a run", 1, lambda r: r.wins, ("golden_link", "daisy_chain")),
)


def relic_pool(records: Records) -> tuple[str, ...]:
    locked = {relic for m in MILESTONES if not m.is_reached(records) for relic in m.relics}
    return tuple(
        name for name, relic in RELICS.items() if name not in locked and not relic.is_retired
    )
