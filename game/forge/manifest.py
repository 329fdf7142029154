"""What the rest of the site knows of WordForge."""

from game.core.play.manifest import Manifest

MANIFEST = Manifest(
    name="forge",
    title="WordForge",
    tagline="Words are weapons",
    colour="#f2b441",
    rules="rules.game:WordForge",
    screens={
        "": "screens.free_start:FreeRunStart",
        "daily": "screens.start:DailyRunStart",
        "challenge": "screens.start:ChallengeRunStart",
    },
    captions={"forge": "captions:of_run"},
)
