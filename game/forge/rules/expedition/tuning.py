"""Expedition's numbers, as the balance bots tuned them. Released runs depend on every one."""

from collections.abc import Mapping
from typing import NamedTuple

from game.forge.rules.model.creatures import Rank
from game.forge.rules.model.relics import Rarity
from game.forge.rules.model.tuning import Difficulty, DifficultyId


class Strength(NamedTuple):
    health: int
    attack: int


class RankScale(NamedTuple):
    """A rank has percentages of a lesser foe's health and attack, and its own purse."""

    health: int
    attack: int
    gold: int


class Scale(NamedTuple):
    """A scale says how strong the foes are. Rulebook 2's is in `former`."""

    acts: tuple[Strength, ...]  # of a lesser foe in each act's first row
    ranks: Mapping[Rank, RankScale]  # A keeper's health is for each of its phases, if it has them.
    difficulties: Mapping[DifficultyId, Difficulty]
    row_rise: int  # per cent more health and attack with each row
    rages_from: int  # this turn of a battle, or of a phase
    daily_percent: int  # of a foe's health, since the daily begins with a relic and a rule


HALLS = ("The Reading Rooms", "The Drowned Stacks", "The Ashen Vault")  # one for each act
ROWS = 7  # in an act's map
SCALE = Scale(
    acts=(Strength(84, 10), Strength(155, 12), Strength(275, 13)),
    ranks={
        "lesser": RankScale(100, 100, gold=22),
        "elite": RankScale(145, 105, gold=35),
        "keeper": RankScale(78, 80, gold=40),
    },
    difficulties={
        "apprentice": Difficulty(50, 40, gifts=("lorgnette",)),
        "archivist": Difficulty(100, 100),
        "loremaster": Difficulty(160, 120),
    },
    row_rise=4,
    rages_from=6,
    daily_percent=160,
)

# An act is roused if so many strikes, at the mean of the latest few, would fell its first foe.
STRIKES_WEIGHED = 10
ROUSING_WORDS = 5
ROUSED_PERCENT = 55  # of the damage that those strikes have to spare, as more health
MOST_ROUSED = 400  # per cent more health
ROUSED_GOLD_PERCENT = 10  # of the rise in health
ENDLESS_RISE = Strength(250, 145)  # Each act past the third has these percentages of the last.
LARGEST_FIGURE = 10**8  # A save holds no count of ten digits.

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
IMPROVEMENT_PRICE = 45
IMPROVEMENT_RISE = 15  # for each improved relic held
REST_PERCENT = 40
