"""The creatures. A trait changes which word is best; a pattern says what each turn brings."""

from typing import Literal, NamedTuple

from game.forge.rules.spell import (
    Effect,
    diagonals,
    growth,
    letters_among,
    riddle_length,
    tiles_among,
    vowels,
)

Kind = Literal["attack", "heavy", "guard", "lock", "drain", "empower", "heal", "wind_up"]

LEFT_COLUMN = frozenset(range(0, 16, 4))
BOTTOM_ROW = frozenset(range(12, 16))


class Act(NamedTuple):
    """In a pattern, `amount` is a percentage of the foe's attack or health, or a plain count."""

    kind: Kind
    amount: int = 0
    hits: int = 1


class Trait(NamedTuple):
    name: str
    text: str  # may name `{riddle}`, this turn's length
    effects: tuple[Effect, ...]

    def text_on(self, turn: int) -> str:
        return self.text.format(riddle=riddle_length(turn))


class Creature(NamedTuple):
    name: str
    hall: str
    trait: Trait
    pattern: tuple[tuple[Act, ...], ...]
    health: int = 100
    rises_as: str | None = None


def attack(percent: int = 100, hits: int = 1) -> Act:
    return Act("attack", percent, hits)


def guard(percent_of_health: int) -> Act:
    return Act("guard", percent_of_health)


def heal(percent_of_health: int) -> Act:
    return Act("heal", percent_of_health)


def lock(tiles: int) -> Act:
    return Act("lock", tiles)


def drain(energy: int) -> Act:
    return Act("drain", energy)


def empower(percent_of_attack: int) -> Act:
    return Act("empower", percent_of_attack)


WIND_UP = (Act("wind_up"),)
HEAVY = (Act("heavy"),)

# fmt: off
CREATURES: dict[str, Creature] = {
    "scrap_mite": Creature("Scrap Mite", "The Returns Desk",
        Trait("Made of scraps", "+2 for each S, C, R, A or P.",
            (Effect(letters_among("scrap"), plus=2),)),
        ((attack(75),), (attack(25, hits=2),), (attack(25, hits=4),))),
    "iron_tome": Creature("Iron Tome", "The Chained Stacks",
        Trait("Rusted spine", "+3 for each tile in the left column.",
            (Effect(tiles_among(LEFT_COLUMN), plus=3),)),
        ((guard(15),), (attack(100),), (attack(60), lock(2)), (attack(80),))),
    "mana_sprite": Creature("Mana Sprite", "The Lamp Room",
        Trait("Vowel-eater", "One vowel: ×1.5. Three or more: ×0.5.",
            (Effect(lambda s: vowels(s) <= 1, percent=150),
             Effect(lambda s: vowels(s) >= 3, percent=50))),
        ((attack(50), drain(2)), (attack(30, hits=3),), (attack(50), heal(8)))),
    "gargoyle": Creature("Gargoyle", "The Broken Gallery",
        Trait("Fault lines", "+3 for each diagonal step.", (Effect(diagonals, plus=3),)),
        ((attack(70), lock(2)), WIND_UP, HEAVY, (attack(50), guard(15)))),
    "mimic": Creature("Mimic", "The Strongroom",
        Trait("Copycat", "As long as your last word: ×0.5.",
            (Effect(lambda s: growth(s) == 0, percent=50),)),
        ((guard(15), empower(20)), (attack(55, hits=2),), (attack(80), lock(3)))),
    "ink_ooze": Creature("Ink Ooze", "The Flooded Scriptorium",
        Trait("Low-lying", "+3 for each tile in the bottom row.",
            (Effect(tiles_among(BOTTOM_ROW), plus=3),)),
        ((attack(70), lock(3)), (attack(50), heal(10)), (attack(110),))),
    "spectre": Creature("Spectre", "The Silent Reading Room",
        Trait("Ethereal", "With an E: ×0.75. Without: ×1.5.",
            (Effect(lambda s: "e" in s.word, percent=75),
             Effect(lambda s: "e" not in s.word, percent=150))),
        ((attack(60), drain(2)), (attack(35, hits=3),), (attack(60), empower(25)))),
    "slate_golem": Creature("Slate Golem", "The Hall of Tablets",
        Trait("Stone hide", "Under five letters: ×0.6.",
            (Effect(lambda s: len(s.word) < 5, percent=60),)),
        ((attack(60), guard(18)), WIND_UP, HEAVY, (attack(80), lock(2)))),
    "sphinx": Creature("Sphinx", "The Vault of Questions",
        Trait("Riddle", "This turn, exactly {riddle} letters: ×1.75.",
            (Effect(lambda s: len(s.word) == riddle_length(s.moment.turn), percent=175),)),
        ((attack(70), lock(2)), (attack(55, hits=2),), (attack(60), drain(2)), WIND_UP, HEAVY)),
    "redactor": Creature("The Redactor", "The Last Shelf",
        Trait("Censor", "Ending in S, ED or ING: ×0.5.",
            (Effect(lambda s: s.word.endswith(("s", "ed", "ing")), percent=50),)),
        ((attack(70), lock(3)), (attack(60), guard(18)), (attack(35, hits=3),)),
        health=70, rises_as="unwritten"),
    "unwritten": Creature("The Unwritten", "The Last Shelf",
        Trait("The last word", "Six letters or more: ×1.5. Under five: ×0.75.",
            (Effect(lambda s: len(s.word) >= 6, percent=150),
             Effect(lambda s: len(s.word) < 5, percent=75))),
        (WIND_UP, HEAVY, (attack(60), drain(2)), (attack(25, hits=4), empower(15))),
        health=90),
}
# fmt: on

_LATER_FORMS = {creature.rises_as for creature in CREATURES.values()}
KEEPERS = tuple(name for name in CREATURES if name not in _LATER_FORMS)  # one a floor, in order
