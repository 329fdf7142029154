"""A rulebook is one row, which holds all that Classic and Expedition do differently."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.core.saves.keys import SaveKey
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.model import catalogue
from game.forge.rules.model.creatures import Creature, KeeperPhase
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.relics import Ink, Relic
from game.forge.rules.model.state import Choices, Foe, Hero, Phase, RoomKind, Run, Setup


class Place(NamedTuple):
    """A place says where a run stands, in the words of its rulebook."""

    stage_name: str  # "Floor" or "Act"
    step_name: str  # "Wave" or "Room"
    steps: int  # in a stage
    hall: str
    keeper: str
    kind: RoomKind
    foe_name: str
    where: str  # as in "on floor 2"
    square: int  # that the run has reached, from 1, on the track that a player shares
    squares: int  # on that track
    line: int  # squares to each line of it


class Rulebook(NamedTuple):
    numbers: range  # by which set-ups name this rulebook and its later versions
    # What outlasts a run. The value has `runs`, `unlocked`, `best_under(setup)` and `after(run)`.
    records: SaveKey[Any]
    free_setup: Callable[[Setup, Choices, Any], Setup]  # is also given those records
    daily_setup: Callable[[int, int], Setup]  # for a day and an edition
    first_daily: int
    # The expert bot's median ranks a day's run, since no score is the best possible.
    strong_score: Callable[[int], int]
    title: Callable[[Setup], str]
    place: Callable[[Run], Place]
    is_somewhere: Callable[[Run], bool]  # A save that is not is damaged.
    hero: Callable[[Setup], Hero]
    set_out: Callable[[NextState], None]
    summon: Callable[[NextState, str], Foe]
    take_spoils: Callable[[NextState], None]
    moves: Mapping[Phase, Mapping[Verb, Callable[[NextState, Move], None]]]
    creatures: Mapping[str, Creature]
    relics: Mapping[str, Relic]
    hero_names: Mapping[str, str]
    hero_rules: Mapping[str, Relic] = {}
    depths: Mapping[str, Relic] = {}
    day_rules: Mapping[str, Relic] = {}
    inks: Mapping[str, Ink] = {}
    phases: Mapping[str, tuple[KeeperPhase, ...]] = {}
    former_relics: Mapping[str, Relic] = {}
    former_inks: Mapping[str, Ink] = {}
    keeper_vigour: int = 0  # A keeper's fall adds this to the hero's full health.
    leaves_gems: bool = False
    earns_renown: bool = False
    coaches_first_run: bool = False


RULEBOOKS: dict[str, Rulebook] = {}  # by the mode that a player chooses, oldest first


def register(mode: str, rulebook: Rulebook) -> None:
    RULEBOOKS[mode] = rulebook
    catalogue.ALL_CREATURES.update(rulebook.creatures)
    catalogue.ALL_RELICS.update(rulebook.relics)
    catalogue.ALL_RULES.update({**rulebook.hero_rules, **rulebook.depths, **rulebook.day_rules})
    catalogue.ALL_INKS.update(rulebook.inks)
    catalogue.ALL_PHASES.update(rulebook.phases)
    catalogue.FORMER_RELICS.update(rulebook.former_relics)
    catalogue.FORMER_INKS.update(rulebook.former_inks)


def has_rulebook(number: int) -> bool:
    return any(number in rulebook.numbers for rulebook in RULEBOOKS.values())


def rulebook_of(setup: Setup) -> Rulebook:
    return next(rulebook for rulebook in RULEBOOKS.values() if setup.rulebook in rulebook.numbers)


def daily_rulebook(day: int) -> Rulebook:
    oldest, *later = RULEBOOKS.values()
    return next((rulebook for rulebook in reversed(later) if rulebook.first_daily <= day), oldest)


def place_of(run: Run) -> Place:
    return rulebook_of(run.setup).place(run)
