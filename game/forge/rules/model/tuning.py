"""The numbers that every rulebook shares. Released runs depend on them, so they stay."""

from typing import Literal, NamedTuple

# A turn
SHORTEST_WORD = 3
LOCK_BREAKING_LENGTH = 5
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
NO_CHAIN = 100
CHAIN_STEP = 25
LONGEST_CHAIN = 200
CHAINING_LENGTH = 4

# Gems and hexes
GEM_LENGTH = 5
RUBY_PERCENT = 40
TOPAZ_GOLD = 3
EMERALD_HEALTH = 2
FOG_BONUS = 3
POISON_HURT = 2
SCORCH_PERCENT = 35  # of the foe's attack, for each tile left burning

# Foes
HEAVY_BLOW = 230
ENRAGED_FROM_TURN = 7
RAGE_PERCENT = 125
MOST_BREAK_GOLD = 10  # A broken phase pays 1 for each tenth of its health in spare damage.

# Spoils
KEY_LENGTH = 7
BOUNTY_GOLD = 15
MOST_BOUNTIES = 10
SCORE_A_SPARE_TURN = 10  # for each turn short of the foe's rage
SCORE_FOR_VICTORY = 1000
SCORE_A_HEALTH_LEFT = 10

# Between battles
HEALING_DOSE = 15
HEALING_PRICE = 1
IMPROVED_PERCENT = 150  # of what a relic gives, once it has been improved

DifficultyId = Literal["apprentice", "archivist", "loremaster"]
# The middle one is stored under its first name, which is now a hero's.
DIFFICULTY_NAMES = {"apprentice": "Apprentice", "archivist": "Scholar", "loremaster": "Loremaster"}


class Difficulty(NamedTuple):
    """A foe's health and attack are percentages, which rise by `steepness` with each floor."""

    foe_health: int
    foe_attack: int
    steepness: int = 0
    gifts: tuple[str, ...] = ()
