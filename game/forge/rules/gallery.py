"""Every picture that the rows name. The build draws these, and the page asks for them."""

from game.forge.rules.classic.floors import KEEPERS
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.model.catalogue import ALL_CREATURES, ALL_RELICS, ALL_RULES
from game.forge.rules.model.looks import ARCHIVIST, BOOKSELLER


def portrait_name(hero: str) -> str:
    """Names a hero's pictures. Those of the Archivist, who is Classic's hero too, are `hero`."""
    return "hero" if hero in ("", "archivist") else hero


LOOKS = {
    "hero": ARCHIVIST,
    "merchant": BOOKSELLER,
    **{portrait_name(name): hero.look for name, hero in HEROES.items()},
    **{name: creature.look for name, creature in ALL_CREATURES.items()},
}
HALLS = (
    *("hero", "merchant"),
    *(
        name
        for name, creature in ALL_CREATURES.items()
        if name in KEEPERS or not creature.haunt or creature.haunt.rank == "keeper"
    ),
)
# In the order of the strip that they are drawn on.
ICONS = sorted(
    {row.icon for table in (ALL_RELICS, ALL_RULES, INKS, ENCOUNTERS) for row in table.values()}
)
