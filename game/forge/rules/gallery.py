"""Every picture that the rows name. The build draws these, and the page asks for them."""

from game.forge.rules.catalogue import ALL_CREATURES, ALL_RELICS, ALL_RULES
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.floors import KEEPERS
from game.forge.rules.looks import ARCHIVIST, BOOKSELLER


def sitter_for(hero: str) -> str:
    """Classic's hero is the Archivist, whose pictures go by the plain name."""
    return "hero" if hero in ("", "archivist") else hero


LOOKS = {
    "hero": ARCHIVIST,
    "merchant": BOOKSELLER,
    **{sitter_for(name): hero.look for name, hero in HEROES.items()},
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
