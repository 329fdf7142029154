"""What outlasts an Expedition: renown and what it unlocks, depths, the bestiary and the shelf."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated

from game.core.saves.codec import Count
from game.core.saves.keys import SaveKey, unchanged
from game.core.saves.merging import TOTAL, Fields
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.route import trail_of
from game.forge.rules.model.state import Run, Setup

# The renown for each level. A battle won is one, so the last takes some twenty runs.
LEVELS = (4, 14, 28, 46, 66, 88, 112, 138, 166, 196)
MOST_OPENED = 3  # depths, by one win
EARLY_DEFEATS = 3  # After so many, the ending offers Apprentice.
WHAT_OPENS_A_DEPTH = (
    "A win opens the next depth, except on Apprentice. "
    "With a third of your health left it opens two, and with two thirds, three."
)


@dataclass(frozen=True)
class Career:
    runs: Count = 0
    wins: Count = 0
    renown: Count = 0
    depth: Annotated[int, range(len(DEPTHS) + 1)] = 0  # the deepest that is open
    best_score: Count = 0
    creatures: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()
    deepest: Count = 0  # the furthest room of an endless descent, counted from the run's first
    early_defeats: Count = 0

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
            max(self.deepest, other.deepest),
            max(self.early_defeats, other.early_defeats),
        )

    def after(self, run: Run) -> "Career":
        """A run that went on after its win was counted then, and now adds only what came later."""
        setup, trail = run.setup, trail_of(run)
        opened = depths_opened(run) if setup.depth <= self.depth else 0
        return self.merged(
            Career(
                self.runs if trail.banked else self.runs + 1,
                self.wins + 1 if run.phase == "victory" else self.wins,
                self.renown + trail.battles_won - trail.banked,
                setup.depth + opened if opened else 0,
                run.tally.score,
                trail.creatures,
                trail.relics,
                place_of(run).square if trail.banked else 0,
                self.early_defeats + 1 if _is_early_defeat(run) else 0,
            )
        )


def depths_opened(run: Run) -> int:
    """Counts the depths below its own that a run opens: more, the more health it has left."""
    setup, hero = run.setup, run.hero
    if run.phase != "victory" or setup.day_rule or setup.difficulty == "apprentice":
        return 0
    earned = min(MOST_OPENED, 1 + MOST_OPENED * hero.health // hero.most_health)
    return min(earned, len(DEPTHS) - setup.depth)


def next_depth(run: Run, career: Career) -> int | None:
    """Returns the depth that the ending offers: the deepest that this run has opened."""
    depth = min(run.setup.depth + depths_opened(run), career.depth)
    return depth if depth > run.setup.depth else None


def offers_apprentice(run: Run, career: Career) -> bool:
    """Apprentice is offered to one who keeps falling in the first act, and has opened no depth."""
    return _is_early_defeat(run) and career.early_defeats >= EARLY_DEFEATS and not career.depth


def _is_early_defeat(run: Run) -> bool:
    is_in_full = run.setup.difficulty != "apprentice" and not run.setup.day_rule
    return run.phase == "defeat" and run.battle.act == 1 and is_in_full


Progress = Career  # Released docs give this name.
PROGRESS = SaveKey(
    "forge:expedition",
    "Expedition progress",
    Career,
    Career(),
    Fields(Career.merged, runs=TOTAL, wins=TOTAL, renown=TOTAL, early_defeats=TOTAL),
    (unchanged,),
)
