"""What the rest of the site knows of Vocabula."""

from game.core.play.manifest import Manifest

MANIFEST = Manifest(
    name="vocabula",
    title="Vocabula",
    tagline="Learn at leisure",
    colour="#7ddba3",
    rules="rules.game:Vocabula",
    screens={
        "": "screens.free_start:FreeStart",
        "daily": "screens.start:DailyStart",
        "list": "screens.start:ListStart",
        "challenge": "screens.start:ChallengeStart",
        "journey": "screens.journey.opening:Opening",
    },
    other_rules=("rules.journey.game:Journey",),
)
