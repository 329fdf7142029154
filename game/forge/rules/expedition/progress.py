"""What outlasts an Expedition: renown and what it unlocks, depths, the bestiary and the shelf."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated

from game.core.saves.codec import Count
from game.core.saves.keys import SaveKey
from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.route import trail_of
from game.forge.rules.model.state import Run, Setup

# The renown for each level. A battle won is one, so the last takes some twenty runs.
LEVELS = (4, 14, 28, 46, 66, 88, 112, 138, 166, 196)


@dataclass(frozen=True)
class Career:
    runs: Count = 0
    wins: Count = 0
    renown: Count = 0
    depth: Annotated[int, range(len(DEPTHS) + 1)] = 0  # the deepest that is open
    best_score: Count = 0
    creatures: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()

    @property
    def level(self) -> int:
        return bisect_right(LEVELS, self.renown)

    @property
    def heroes(self) -> list[str]:
        return [name for name, hero in HEROES.items() if hero.level <= self.level]

    @property
    def unlocked(self) -> tuple[str, ...]:
        """Names the heroes, depths and relics that are open."""
        relics = (name for name, find in FINDS.items() if find.level <= self.level)
        return (*self.heroes, *list(DEPTHS)[: self.depth], *relics)

    @property
    def standing(self) -> tuple[int, int]:
        """Gives the renown gained within this level, and how much it takes. The last is full."""
        floors = (0, *LEVELS)
        if self.level == len(LEVELS):
            return 1, 1
        return self.renown - floors[self.level], LEVELS[self.level] - floors[self.level]

    def best_under(self, _: Setup) -> int:
        return self.best_score

    def merged(self, other: "Career") -> "Career":
        """Keeps the better of each figure, so that merging twice changes nothing."""
        return Career(
            max(self.runs, other.runs),
            max(self.wins, other.wins),
            max(self.renown, other.renown),
            max(self.depth, other.depth),
            max(self.best_score, other.best_score),
            tuple(sorted({*self.creatures, *other.creatures})),
            tuple(sorted({*self.relics, *other.relics})),
        )

    def after(self, run: Run) -> "Career":
        """Only a win over all three acts, against foes at full strength, opens a depth."""
        setup, trail = run.setup, trail_of(run)
        is_won = run.phase == "victory" and not setup.day_rule
        opens_depth = is_won and setup.difficulty != "apprentice" and setup.depth <= self.depth
        return self.merged(
            Career(
                self.runs + 1,
                self.wins + 1 if is_won else self.wins,
                self.renown + trail.battles_won,
                min(len(DEPTHS), setup.depth + 1) if opens_depth else 0,
                run.tally.score,
                trail.creatures,
                trail.relics,
            )
        )


Progress = Career  # Released docs give this name.
PROGRESS = SaveKey("forge:expedition", "Expedition progress", Career, Career(), Career.merged)
