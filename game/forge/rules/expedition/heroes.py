"""The heroes. Each has a rule that changes which word is best."""

from typing import NamedTuple

from game.forge.rules.model.looks import ARCHIVIST, Look, eyes
from game.forge.rules.model.relics import Perk, Relic
from game.forge.rules.model.rulebooks import ALWAYS
from game.forge.rules.model.spell import Effect, charges, wards


class HeroClass(NamedTuple):
    name: str
    look: Look
    rule: Relic
    health: int
    families: tuple[str, ...]  # of the relics that suit the rule
    level: int = 0  # at which it is unlocked
    rulebooks: range = ALWAYS


Calling = HeroClass  # Released docs give this name.

# fmt: off
HEROES: dict[str, HeroClass] = {
    "archivist": HeroClass("The Archivist", ARCHIVIST,
        Relic("Deep Study", "open-book",
            "Five letters or more: +{percent_each}% for each energy you hold. "
            "Banks {0} more. Wards gain {flaw_plus}.",
            Effect(lambda s: s.moment.energy if len(s.word) >= 5 else 0, percent_each=10),
            perks={Perk.MORE_BANKED: 3}, flaw=Effect(wards, plus=4)),
        health=66, families=("length", "gem")),
    "courier": HeroClass("The Courier",
        Look("cowled", "#5fe0b0", ("#cfe8d0", "#3f7a60", "#0d2019"),
            eyes(200, 312, 256, 30), "pages", "lancets", grain=0.08, gloss=0.4, scale=0.78),
        Relic("Quick Hand", "wingfoot",
            "Four letters or fewer cost {0} less energy. Every word keeps the chain.",
            perks={Perk.CHEAPER_SHORT_WORDS: 1, Perk.SHORT_WORDS_KEEP_CHAIN: 1}),
        health=52, families=("tempo", "path"), level=1),
    "stormbinder": HeroClass("The Stormbinder",
        Look("woman-elf-face", "#7cc4ff", ("#eef4ff", "#6f86c4", "#141a38"),
            eyes(215, 297, 200, 24), "stars", "moon", grain=0.04, scale=0.78),
        Relic("Gathering Storm", "lightning-storm",
            "A ward charges three tiles. +{plus} more for each charged tile.",
            Effect(charges, plus=2),
            flaw=Effect(lambda s: s.is_ward, leaves=("charge",) * 3)),
        health=60, families=("storm", "ward"), level=3),
}
# fmt: on
