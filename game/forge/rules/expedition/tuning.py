"""Expedition's numbers, as the balance bots tuned them. Released runs depend on every one."""

from typing import NamedTuple

from game.forge.rules.model.creatures import Rank
from game.forge.rules.model.relics import Rarity
from game.forge.rules.model.tuning import Difficulty, DifficultyId


class Stage(NamedTuple):
    """A stage is one act. `health` and `attack` are those of a lesser foe in its first row."""

    name: str
    health: int
    attack: int


class RankScale(NamedTuple):
    """A rank has percentages of a lesser foe's health and attack, and its own purse."""

    health: int
    attack: int
    gold: int


ACTS = (
    Stage("The Reading Rooms", health=78, attack=12),
    Stage("The Drowned Stacks", health=205, attack=19),
    Stage("The Ashen Vault", health=440, attack=27),
)
DAILY_PERCENT = 125  # of a foe's health, since the daily begins with a relic and a rule
ROW_WIDTHS = (1, 3, 3, 3, 3, 2, 1)
ROW_RISE = 6  # per cent more health and attack with each row
RANKS: dict[Rank, RankScale] = {
    "lesser": RankScale(100, 100, gold=18),
    "elite": RankScale(165, 115, gold=30),
    "keeper": RankScale(225, 105, gold=45),
}
DIFFICULTIES: dict[DifficultyId, Difficulty] = {
    "apprentice": Difficulty(45, 35, gifts=("lorgnette",)),
    "archivist": Difficulty(100, 100),
    "loremaster": Difficulty(190, 140),
}

# The hero
STARTING_GOLD = 25
STARTING_KEYS = 1
SLOTS = 5
MOST_SLOTS = 7
MOST_INKS = 2
LEAST_HEALTH = 20  # No bargain takes the hero's full health below this.

# Spoils
GOLD_AN_ACT = 4
MOST_OVERKILL_GOLD = 6
INK_CHANCE = 40
KEEPER_HEALING_PERCENT = 50
KEEPER_VIGOUR = 8
VAULT_GOLD = 20
SCORE_A_WIN = 60  # times the act
RELICS_IN_A_CHEST = 3
PLAIN_ODDS: dict[Rarity, int] = {"common": 55, "uncommon": 35, "rare": 10}
FINE_ODDS: dict[Rarity, int] = {"common": 10, "uncommon": 60, "rare": 30}
GRAND_ODDS: dict[Rarity, int] = {"common": 0, "uncommon": 30, "rare": 70}

# The bookseller and the rest
PRICES: dict[Rarity, int] = {"common": 40, "uncommon": 60, "rare": 90}
SALE_PERCENT = 40
RELICS_FOR_SALE = 4
INKS_FOR_SALE = 2
INK_PRICE = 18
SLOT_PRICES = (70, 110)
REROLL_PRICE = 10  # and as much again each time
REST_PERCENT = 40
