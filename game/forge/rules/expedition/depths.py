"""Rules that a whole run is played under: those of the ten depths, and those of the daily."""

from game.forge.rules.model.relics import Perk, Relic
from game.forge.rules.model.spell import Effect, charges, diagonals, gems, vowels


def _depth(name: str, wording: str, burdens: dict[Perk, int]) -> Relic:
    return Relic(name, "stairs", wording, burdens=burdens)


# A depth has its own rule and all those before it.
# fmt: off
DEPTHS: dict[str, Relic] = {
    "old_guard": _depth("Old Guard", "Elites are {0}% stronger.", {Perk.ELITE_PERCENT: 15}),
    "sharp_teeth": _depth("Sharp Teeth", "Foes hit {0}% harder.", {Perk.FOE_ATTACK_PERCENT: 15}),
    "scarcity": _depth("Scarcity", "The bookseller asks {0}% more.", {Perk.DISCOUNT_PERCENT: -25}),
    "thick_hides": _depth("Thick Hides", "Foes have {0}% more health.",
        {Perk.FOE_HEALTH_PERCENT: 20}),
    "short_tempers": _depth("Short Tempers", "Foes are enraged {0} turn sooner.",
        {Perk.SOONER_RAGE: 1}),
    "thin_sleep": _depth("Thin Sleep", "A rest, and a keeper’s fall, heal {0}% less.",
        {Perk.LESS_HEALING_PERCENT: 30}),
    "bad_air": Relic("Bad Air", "stairs", "Every battle opens with a poisoned row.",
        opens_with=("poison",)),
    "cold_start": _depth("Cold Start", "Battles open with {0} less energy.",
        {Perk.OPENING_ENERGY: -2}),
    "rust": _depth("Rust", "The chain stops {0:step} lower.", {Perk.LONGER_CHAIN: -25}),
    "last_stand": _depth("Last Stand", "Keepers are {0}% stronger.", {Perk.KEEPER_PERCENT: 15}),
}

# Each day takes one by its date, so this table must not change while the daily's rulebook stands.
DAY_RULES: dict[str, Relic] = {
    "gem_rush": Relic("Gem Rush", "gems", "Battles open with two rubies. +{plus} for each gem.",
        Effect(gems, plus=2), opens_with=("ruby", "ruby")),
    "thunder": Relic("Thunder", "lightning-tree",
        "Every word charges a tile. +{plus} more for each charged tile.",
        Effect(charges, plus=2), flaw=Effect(lambda _: 1, leaves=("charge",))),
    "glass_day": Relic("Glass", "cracked-glass", "{times} for strikes. Foes hit {0}% harder.",
        Effect(lambda s: not s.is_ward, percent=150), burdens={Perk.FOE_ATTACK_PERCENT: 40}),
    "slant": Relic("On the Slant", "divert", "+{plus} for each diagonal step.",
        Effect(diagonals, plus=2)),
    "open_vowels": Relic("Open Vowels", "sing", "{times} with three vowels or more.",
        Effect(lambda s: vowels(s) >= 3, percent=200)),
    "second_wind": Relic("Second Wind", "wind-slap",
        "{0} more energy each turn. Foes have {1}% more health.",
        perks={Perk.TURN_ENERGY: 2}, burdens={Perk.FOE_HEALTH_PERCENT: 25}),
    "wild_card": Relic("Wild Card", "card-joker",
        "Battles open with a diamond, which is any letter.",
        opens_with=("diamond",)),
    "tight_rope": Relic("Tightrope", "tightrope",
        "The chain rises {0:step} faster and {1:step} higher, but a wound ends it.",
        perks={Perk.QUICKER_CHAIN: 25, Perk.LONGER_CHAIN: 100}, burdens={Perk.WOUNDS_END_CHAIN: 1}),
}
# fmt: on
