"""The daily Expedition: one act, with the same hero, relic and rule for everyone."""

from typing import NamedTuple

from game.core.rng import Rng
from game.forge.rules.expedition.depths import DAY_RULES
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.progress import LEVELS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.model.rulebooks import EXPEDITION, KEEPERS
from game.forge.rules.model.state import Setup


class Era(NamedTuple):
    """An era is the days that one rulebook deals."""

    first_day: int
    rulebook: int
    strong_score: int


# Earlier dailies are Classic. Day 91 is 2027-03-01.
ERAS = (Era(26, EXPEDITION, strong_score=3_000), Era(91, KEEPERS, strong_score=3_200))


def era_of(day: int) -> Era:
    return next((era for era in reversed(ERAS) if era.first_day <= day), ERAS[0])


def daily_expedition(day: int, edition: int) -> Setup:
    """Heroes and rules each come round in turn, so that no day is like the one before."""
    rng, rulebook = Rng.of("forge daily", day), era_of(day).rulebook
    heroes = [name for name, hero in HEROES.items() if rulebook in hero.rulebooks]
    hero = heroes[day % len(heroes)]
    gifts = sorted(
        name
        for name, find in FINDS.items()
        if rulebook in find.rulebooks and find.relic.family in HEROES[hero].families
    )
    return Setup(
        seed=rng.seed(),
        difficulty="archivist",
        pool=(),
        starting_relic=rng.choice(gifts),
        rulebook=rulebook,
        edition=edition,
        hero=hero,
        level=len(LEVELS),
        day_rule=list(DAY_RULES)[day % len(DAY_RULES)],
    )
