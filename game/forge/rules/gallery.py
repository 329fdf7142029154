"""Every picture that the rows name. The build draws these, and the page asks for them."""

from game.forge.rules.classic.floors import KEEPERS
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.model.catalogue import ALL_CREATURES, ALL_PHASES, ALL_RELICS, ALL_RULES
from game.forge.rules.model.looks import ARCHIVIST, BOOKSELLER, Look
from game.forge.rules.model.state import Foe

CRACKS_A_PHASE = 4
# The light of each of a keeper's later phases, and its body: lit, middle and shaded.
# fmt: off
_LATER_COLOURS = {
    "gargoyle": [("#ff7a45", ("#c9b8b4", "#5e4a50", "#180f14"))],
    "night_warden": [("#ff4f6e", ("#d9d4f0", "#55497a", "#120d22"))],
    "indexer": [("#7dff8a", ("#f4f0d8", "#8a8f6a", "#141a10"))],
    "slate_golem": [("#7fd4ff", ("#aab4c8", "#3a4258", "#0a0c14")),
                    ("#ff6a1a", ("#ffc27a", "#a8341a", "#240604"))],
    "kraken": [("#2fe6c8", ("#b6e6f0", "#2a6a8a", "#06162c")),
               ("#ff3d6e", ("#ffb0b8", "#8a1a3a", "#1c030c"))],
    "hydra": [("#ffd83d", ("#f0e8a0", "#7a7a22", "#1a1a06")),
              ("#e05cff", ("#e8b8f0", "#6a2a8a", "#160620"))],
    "sphinx": [("#ffe680", ("#ffffff", "#f0c860", "#7a4410")),
               ("#ff5c8a", ("#d8b0e8", "#5a3a8a", "#120a26"))],
    "redactor": [("#f0f0ff", ("#8a8490", "#26222a", "#050406"))],
    "wyrm": [("#ffe95c", ("#fff0a8", "#c9962a", "#3a2406")),
             ("#ff3d1f", ("#8a7a80", "#2e2026", "#0a0406"))],
}
# fmt: on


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


def figure_name(keeper: Foe) -> str:
    return f"{keeper.creature}-{keeper.phase or 1}"


def _in_phase(creature: str, phase: int) -> Look:
    """With each break a keeper takes other colours, cracks further, and stares harder."""
    look, breaks = ALL_CREATURES[creature].look, phase - 1
    colours = dict(enumerate(_LATER_COLOURS.get(creature, ()), 2))
    light, body = colours.get(phase, (look.light, look.body))
    glows = tuple(glow._replace(radius=glow.radius * (4 + breaks) // 4) for glow in look.glows)
    return look._replace(light=light, body=body, glows=glows, cracks=CRACKS_A_PHASE * breaks)


# A keeper that has no phases is drawn as in its first.
FIGURES = {
    f"{name}-{phase}": _in_phase(name, phase)
    for name in HALLS
    if name in ALL_CREATURES
    for phase in range(1, max(1, len(ALL_PHASES.get(name, ()))) + 1)
}
# In the order of the strip that they are drawn on.
ICONS = sorted(
    {row.icon for table in (ALL_RELICS, ALL_RULES, INKS, ENCOUNTERS) for row in table.values()}
)
