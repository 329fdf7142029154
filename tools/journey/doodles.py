"""The doodle that a finished chapter earns: an icon of the game-icons set, by topic."""

import re

from tools.site.forge.icons import outline

# A topic that comes round again takes its next icon.
ICONS = {
    "animals": "fox rabbit elephant",
    "art": "palette paint-brush",
    "battle": "catapult crossed-swords",
    "birds": "owl bird-twitter",
    "body": "heart-organ skeleton",
    "books": "open-book quill-ink",
    "buildings": "lighthouse castle",
    "celebrations": "party-popper balloons",
    "character": "jester-hat",
    "clothes": "top-hat t-shirt",
    "colours": "rainbow-star paint-bucket",
    "crafts": "yarn sewing-needle",
    "farm": "farm-tractor windmill",
    "feelings": "delighted hearts",
    "food": "cupcake strawberry pizza-slice",
    "games": "kite rolling-dices",
    "health": "stethoscope medicines",
    "history": "greek-temple scroll-unfurled",
    "home": "sofa house",
    "insects": "ladybug",
    "kitchen": "teapot cooking-pot",
    "landscape": "mountains island",
    "language": "conversation talk",
    "law": "scales gavel",
    "materials": "cut-diamond brick-pile",
    "maths": "abacus compass",
    "mind": "light-bulb brain",
    "money": "piggy-bank coins",
    "movement": "run acrobatic",
    "music": "guitar trumpet",
    "mythology": "unicorn spiked-dragon-head",
    "ocean": "sea-turtle sperm-whale",
    "people": "three-friends family-house",
    "plants": "sunflower oak-leaf",
    "school": "school-bag graduate-cap",
    "science": "erlenmeyer microscope",
    "sounds": "ringing-bell",
    "space": "ringed-planet rocket",
    "sports": "soccer-ball laurels-trophy",
    "stage": "drama-masks clapperboard",
    "technology": "vintage-robot laptop retro-controller",
    "time": "alarm-clock hourglass",
    "tools": "claw-hammer toolbox",
    "transport": "steam-locomotive cycling",
    "travel": "air-balloon suitcase",
    "weather": "sun-cloud umbrella",
    "work": "briefcase",
}
ANY_TOPIC = "quill-ink"


def icon_for(topic: str, earlier_chapters: int) -> str:
    icons = ICONS.get(topic, ANY_TOPIC).split()
    return icons[earlier_chapters % len(icons)]


def icon_path(icon: str) -> str:
    return "".join(re.findall(r' d="([^"]+)"', outline(icon)))
