"""What the rest of the site knows of Vocabula."""

from game.core.play.manifest import DailyPuzzle, Manifest
from game.core.words.schedule import Pool

DAILY_PAGE = DailyPuzzle("vocabula-page", "Crossword", "#ffa3b1", "rules.journey.daily:DailyPages")

MANIFEST = Manifest(
    name="vocabula",
    title="Vocabula",
    tagline="Learn at leisure",
    colour="#7ddba3",
    rules="rules.game:Vocabula",
    screens={
        "": "screens.free_start:FreeStart",
        "daily": "screens.start:DailyStart",
        "list": "screens.start:Invitation",
        "challenge": "screens.start:Invitation",
        "journey": "screens.journey.opening:Opening",
        "page": "screens.journey.opening:DailyOpening",
    },
    other_rules=("rules.journey.game:Journey", DAILY_PAGE.rules),
    other_dailies=(DAILY_PAGE,),
    daily_pools=(
        Pool("vocabula-common", 2, 180, ("common",), range(4, 10)),
        Pool("vocabula-uncommon", 2, 180, ("uncommon",), range(4, 10)),
        Pool("vocabula-rare", 1, 180, ("rare",), range(4, 10)),
    ),
    captions={
        "vocabula": "captions:of_round",
        "vocabula:journey": "captions:of_crossword",
        "vocabula:page": "captions:of_crossword",
    },
)
