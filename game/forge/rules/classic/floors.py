"""Classic's ten floors, from the top down. Released runs depend on every number here."""

from typing import NamedTuple

from game.forge.rules.model.tuning import Difficulty, DifficultyId

WAVES = 3
WAVE_HEALTH = (28, 40, 100)
WAVE_ATTACK = (75, 75, 100)
NEAREST_FLOORS = 4  # Lesser foes come from so many floors above.
GOLD_A_WIN = 8
MOST_OVERKILL_GOLD = 10
SCORE_A_FLOOR = 20  # for each win, times the floor
DIFFICULTIES: dict[DifficultyId, Difficulty] = {
    "apprentice": Difficulty(65, 38, gifts=("spectacles",)),
    "archivist": Difficulty(100, 100),
    "loremaster": Difficulty(135, 150, steepness=11),
}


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
