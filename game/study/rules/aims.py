"""An aim decides a sitting's questions, and how strictly they are marked."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, get_args

from game.core.learning import courses
from game.core.learning.goals import goal_of
from game.core.saves.store import Store
from game.study.rules.questions import Kind, KindRow, Stage

AimName = Literal["meanings", "both", "spelling", "ear"]
Ladder = Mapping[Stage, list[Kind]]  # the kinds to draw from at each stage


class AimRow(NamedTuple):
    ladder: Ladder
    forgives_slips: bool = False  # A slip of one letter can be counted as right.
    never_spells: bool = False  # "I know this" needs no proof, and two options beat the dial.
    is_by_ear: bool = False  # A word is spoken in a sentence, and its meaning plays no part.


def _ladder(stages_of: Callable[[KindRow], tuple[Stage, ...]]) -> Ladder:
    asked = [(stage, kind) for kind in Kind for stage in stages_of(kind.row)]
    return {stage: [kind for at, kind in asked if at == stage] for stage in get_args(Stage)}


AIMS: Mapping[AimName, AimRow] = {
    "meanings": AimRow(
        _ladder(lambda row: row.for_meanings), forgives_slips=True, never_spells=True
    ),
    "both": AimRow(_ladder(lambda row: row.for_both), forgives_slips=True),
    "spelling": AimRow(_ladder(lambda row: row.for_spelling)),
    "ear": AimRow({stage: [Kind.HEAR] for stage in get_args(Stage)}, is_by_ear=True),
}


def aim_of(course: str, store: Store) -> AimName:
    """An own list whose aim is spelling may well be a child's, so it is studied by ear."""
    aim = goal_of(course, store).aim
    return "ear" if aim == "spelling" and courses.list_of(course, store) else aim
