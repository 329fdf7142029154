"""Classic's ten floors, from the top down."""

from typing import NamedTuple


class Floor(NamedTuple):
    """`health` and `attack` are the keeper's. The lesser foes before it have a share of them."""

    hall: str
    keeper: str
    health: int
    attack: int


FLOORS = (
    Floor("The Returns Desk", "scrap_mite", 140, 4),
    Floor("The Chained Stacks", "iron_tome", 125, 5),
    Floor("The Lamp Room", "mana_sprite", 115, 9),
    Floor("The Broken Gallery", "gargoyle", 150, 14),
    Floor("The Strongroom", "mimic", 116, 17),
    Floor("The Flooded Scriptorium", "ink_ooze", 130, 20),
    Floor("The Silent Reading Room", "spectre", 136, 23),
    Floor("The Hall of Tablets", "slate_golem", 134, 27),
    Floor("The Vault of Questions", "sphinx", 220, 35),
    Floor("The Last Shelf", "redactor", 205, 39),
)
KEEPERS = tuple(floor.keeper for floor in FLOORS)
