"""What the rest of the site knows of Scramble."""

from game.core.play.manifest import Manifest

MANIFEST = Manifest(
    name="scramble",
    title="Scramble",
    tagline="Beat the clock",
    colour="#8fb0ff",
    rules="rules.game:Scramble",
    screens={
        "": "screens.start:FreeStart",
        "daily": "screens.start:DailyStart",
        "list": "screens.start:ListStart",
        "challenge": "screens.start:ChallengeStart",
        "scores": "screens.scores:HighScores",
    },
)
