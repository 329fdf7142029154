"""The daily Expedition: one act, with the same hero, relic and rule for everyone."""

from game.core.rng import Rng
from game.forge.rules.expedition.depths import DAY_RULES
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.progress import LEVELS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.model.rulebooks import EXPEDITION
from game.forge.rules.model.state import Setup

FIRST_DAY = 26  # Earlier dailies are Classic.


def daily_expedition(day: int, edition: int) -> Setup:
    """Heroes and rules each come round in turn, so that no day is like the one before."""
    rng = Rng.of("forge daily", day)
    heroes = [name for name, hero in HEROES.items() if EXPEDITION in hero.rulebooks]
    hero = heroes[day % len(heroes)]
    gifts = sorted(
        name
        for name, find in FINDS.items()
        if EXPEDITION in find.rulebooks and find.relic.family in HEROES[hero].families
    )
    return Setup(
        seed=rng.seed(),
        difficulty="archivist",
        pool=(),
        starting_relic=rng.choice(gifts),
        rulebook=EXPEDITION,
        edition=edition,
        hero=hero,
        level=len(LEVELS),
        day_rule=list(DAY_RULES)[day % len(DAY_RULES)],
    )
