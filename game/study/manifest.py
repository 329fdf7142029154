"""The manifest is all that the rest of the site knows of Study."""

from game.core.play.manifest import Manifest

MANIFEST = Manifest(
    name="study",
    title="Study",
    tagline="Learn words for good",
    colour="#c9b8ff",
    rules="rules.game:Study",
    screens={
        "": "screens.desk:Desk",
        "words": "screens.sorter:Sorter",
        "level": "screens.level:LevelStart",
        "/review": "screens.review:Overview",
    },
    other_rules=("rules.game:Review", "rules.level.check:LevelCheck"),
    captions={
        "study": "captions:of_course",
        "review": "captions:of_review",
        "study:level": "captions:of_level_check",
    },
)
