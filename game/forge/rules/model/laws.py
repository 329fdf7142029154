"""The laws of battle, which rulebook 3 revised. A hero names the revision that the run keeps."""

from typing import NamedTuple


class Laws(NamedTuple):
    surge_percent: int
    surge_shatters_guard: bool
    wards_take_every_factor: bool  # If not, only a surge, an ink and what names wards multiply one.
    scramble_keeps: bool  # the chain and the gems
    poison_spares_gems: bool
    swap_moves_tokens: bool
    elites_open: bool
    refuses_idle_choices: bool  # An ink or a bargain that would do nothing is refused.
    most_planted: int  # letters, on a battle's first board
    relics_plant_first: bool  # They do so before a bounty, if there is no room for both.


LAWS = (
    Laws(
        surge_percent=150,
        surge_shatters_guard=False,
        wards_take_every_factor=True,
        scramble_keeps=False,
        poison_spares_gems=False,
        swap_moves_tokens=False,
        elites_open=False,
        refuses_idle_choices=False,
        most_planted=10,
        relics_plant_first=False,
    ),
    Laws(
        surge_percent=200,
        surge_shatters_guard=True,
        wards_take_every_factor=False,
        scramble_keeps=True,
        poison_spares_gems=True,
        swap_moves_tokens=True,
        elites_open=True,
        refuses_idle_choices=True,
        most_planted=12,
        relics_plant_first=True,
    ),
)
NEWEST_REVISION = len(LAWS) - 1
