"""The numbers of a battle, and of Classic's camp. Released runs depend on them, so they stay."""

from typing import Literal, NamedTuple

RULES_VERSION = 1  # Classic's rulebook

# The board
SHORTEST_WORD = 3
DEAL_TRIES = 30
MOST_CHARGES = 5
LOCK_TURNS = 2
LOCK_BREAKING_LENGTH = 5


class Bar(NamedTuple):
    """How many everyday words a board holds, and how long one of them is."""

    words: int
    length: int


AIM = Bar(words=40, length=6)
LEAST = Bar(words=20, length=5)

# A turn
HERO_HEALTH = 60
OPENING_ENERGY = 8
TURN_ENERGY = 6
MOST_ENERGY = 12
WORD_COSTS = (3, 4, 4, 5)  # from three letters up; the last holds for all longer words
SURGE_COST = 4
SCRAMBLE_COST = 3
LEAST_NET_COST = 2  # whatever a word gives back, so that every turn ends
SHORT_WORD = 4

# Damage. Factors are percentages, so that every device rounds alike.
BASE_DAMAGE = 4
LENGTH_BONUSES = (0, 3, 7, 12, 18, 25)
EACH_FURTHER_LETTER = 8
RARE_LETTERS = "jqxz"
RARE_LETTER_BONUS = 4
CHARGE_BONUS = 2
SURGE_PERCENT = 150
NO_CHAIN = 100
CHAIN_STEP = 25
LONGEST_CHAIN = 200
CHAINING_LENGTH = 4

# Gems and hexes
GEM_LENGTH = 5
MOST_GEMS = 5
RUBY_PERCENT = 40
TOPAZ_GOLD = 3
EMERALD_HEALTH = 2
FOG_BONUS = 3
POISON_HURT = 2
SCORCH_PERCENT = 35  # of the foe's attack, for each tile left burning

# Foes
WAVES = 3
WAVE_HEALTH = (28, 40, 100)
WAVE_ATTACK = (75, 75, 100)
HEAVY_BLOW = 230
ENRAGED_FROM_TURN = 7
RAGE_PERCENT = 125

# Spoils
GOLD_A_WIN = 8
MOST_OVERKILL_GOLD = 10
KEY_LENGTH = 7
BOUNTY_GOLD = 15
MOST_BOUNTIES = 10
SCORE_A_FLOOR = 20  # for each win, times the floor
SCORE_A_SPARE_TURN = 10  # for each turn short of the foe's rage
SCORE_FOR_VICTORY = 1000
SCORE_A_HEALTH_LEFT = 10

# The camp
HEALING_DOSE = 15
HEALING_PRICE = 1
VIGOUR_HEALTH = 8
VIGOUR_PRICE = 30
WHETTING_PRICE = 40
PRICE_RISE = 10
RELIC_PRICE = 55
RELICS_FOR_SALE = 3
RELICS_IN_A_CHEST = 3
CHESTS_A_CAMP = 2

DifficultyId = Literal["apprentice", "archivist", "loremaster"]


class Difficulty(NamedTuple):
    """A foe's health and attack are percentages, which rise by `steepness` with each floor."""

    name: str
    foe_health: int
    foe_attack: int
    steepness: int = 0
    gifts: tuple[str, ...] = ()


DIFFICULTIES: dict[DifficultyId, Difficulty] = {
    "apprentice": Difficulty("Apprentice", 65, 38, gifts=("spectacles",)),
    "archivist": Difficulty("Archivist", 100, 100),
    "loremaster": Difficulty("Loremaster", 135, 150, steepness=11),
}
