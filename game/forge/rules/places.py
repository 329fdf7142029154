"""Where a run stands, in the terms of its own rulebook."""

from typing import NamedTuple

from game.forge.rules.expedition.route import map_of, region_of
from game.forge.rules.expedition.tuning import ACTS, ROW_WIDTHS
from game.forge.rules.floors import FLOORS
from game.forge.rules.state import Run
from game.forge.rules.tuning import WAVES


class Place(NamedTuple):
    """Reads as "Floor 2, wave 1 of 3", or as "Act 2, room 1 of 7"."""

    stage: str
    step: str
    steps: int
    hall: str
    keeper: str


def place_of(run: Run) -> Place:
    setup, number = run.setup, run.battle.floor
    if not setup.is_expedition:
        return Place("Floor", "Wave", WAVES, FLOORS[number - 1].hall, FLOORS[number - 1].keeper)
    hall = ACTS[region_of(setup, number) - 1].name
    return Place("Act", "Room", len(ROW_WIDTHS), hall, map_of(setup, number).keeper)


def stage_of(run: Run) -> str:
    return f"{place_of(run).stage.lower()} {run.battle.floor}"
