"""What outlasts an Expedition: renown and what it unlocks, depths, the bestiary and the shelf."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated

from game.core.saves.codec import Count
from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.state import Run

# The renown for each level. A battle won is one, so the last takes some twenty runs.
LEVELS = (4, 14, 28, 46, 66, 88, 112, 138, 166, 196)


@dataclass(frozen=True)
class Progress:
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
    def standing(self) -> tuple[int, int]:
        """The renown gained within this level, and how much it takes. The last is always full."""
        floors = (0, *LEVELS)
        if self.level == len(LEVELS):
            return 1, 1
        return self.renown - floors[self.level], LEVELS[self.level] - floors[self.level]

    def merged(self, other: "Progress") -> "Progress":
        """The better of each figure, so that merging twice changes nothing."""
        return Progress(
            max(self.runs, other.runs),
            max(self.wins, other.wins),
            max(self.renown, other.renown),
            max(self.depth, other.depth),
            max(self.best_score, other.best_score),
            tuple(sorted({*self.creatures, *other.creatures})),
            tuple(sorted({*self.relics, *other.relics})),
        )

    def after(self, run: Run) -> "Progress":
        """Only a win over all three acts, against foes at full strength, opens a depth."""
        setup, trail = run.setup, run.trail
        if trail is None:
            return self
        is_won = run.phase == "victory" and not setup.day_rule
        opens_depth = is_won and setup.difficulty != "apprentice" and setup.depth <= self.depth
        return self.merged(
            Progress(
                self.runs + 1,
                self.wins + is_won,
                self.renown + trail.battles_won,
                min(len(DEPTHS), setup.depth + 1) * opens_depth,
                run.tally.score,
                trail.creatures,
                trail.relics,
            )
        )


def unlocked_between(before: Progress, after: Progress) -> tuple[str, ...]:
    """The new heroes, depth and relics, by the names of their rows."""
    levels = range(before.level + 1, after.level + 1)
    return (
        *(name for name, hero in HEROES.items() if hero.level in levels),
        *list(DEPTHS)[before.depth : after.depth],
        *(name for name, find in FINDS.items() if find.level in levels),
    )
