"""The events on the map: bargains and riddles. The player may always walk away."""

from typing import Literal, NamedTuple

from game.forge.rules.model.rulebooks import ALWAYS


class Trade(NamedTuple):
    """A trade is what changes hands. A number below zero is a price."""

    health: int = 0
    most_health: int = 0
    gold: int = 0
    keys: int = 0
    base_damage: int = 0
    slots: int = 0
    inks: int = 0
    improves: int = 0  # relics, oldest first
    takes: Literal["oldest", "newest"] | None = None  # a relic
    chest: Literal["plain", "fine", "grand"] | None = None


class Choice(NamedTuple):
    """A choice with an `otherwise` is the toss of a coin, or a riddle's stake."""

    label: str
    trade: Trade
    otherwise: Trade | None = None


class Riddle(NamedTuple):
    question: str
    answers: str  # all that are right, with spaces between
    also: str = ""  # those that are right too, but which rulebook 2 refuses


class Encounter(NamedTuple):
    """An encounter with riddles asks one of them, and has a single choice: to answer."""

    title: str
    icon: str
    story: str
    choices: tuple[Choice, ...]
    riddles: tuple[Riddle, ...] = ()
    rulebooks: range = ALWAYS


def _riddles(form: str, clues: dict[str, str], **also: str) -> tuple[Riddle, ...]:
    return tuple(
        Riddle(
            form.format(clue, first=answers[0].upper(), n=len(answers.split()[0])),
            answers,
            also.get(answers, ""),
        )
        for answers, clue in clues.items()
    )


# fmt: off
_MEANINGS = _riddles("“{}.” {n} letters, beginning with {first}.", {
    "margin": "The blank border of a page", "quench": "To put out a fire, or a thirst",
    "hermit": "One who chooses to live far from others", "ember": "A coal that still glows",
    "riddle": "A question made to puzzle", "anchor": "What holds a ship in place",
    "thaw": "To stop being frozen", "orchard": "Land planted with fruit trees",
    "eclipse": "The hiding of the sun by the moon", "ransom": "The price of a captive",
    "glacier": "A slow river of ice", "sequel": "The book that carries a story on",
    "drought": "A long time with no rain", "heir": "One who stands to inherit",
    "mirage": "Water seen in a desert, where there is none", "vault": "A strongroom, or a leap",
    "cellar": "A room under a house", "oath": "A solemn promise",
    "kernel": "The part of a nut that is eaten", "truce": "An agreed pause in a war",
})
_SPILLS = _riddles("Make one word of all these: {}.", {
    "lantern": "N T A R L E N", "chapter patcher repatch": "P H E R C A T", "scroll": "L O C L R S",
    "pencil": "C L I P N E", "volume": "M O L V E U", "candle lanced": "D L A N E C",
    "shadow": "W O D A S H", "goblet": "T E L B O G", "dragon": "G R O N A D",
    "author": "H O U T R A", "legend": "N E D G E L", "wizard": "D R A Z W I",
    "puzzle": "Z E L U Z P", "fiction": "T O N I C F I", "journal": "L O U R J A N",
})
_BRIDGES = _riddles("Which word ends the first and begins the second? {} ({n} letters)", {
    "book": "NOTE… …WORM", "light": "MOON… …HOUSE", "paper": "NEWS… …BACK", "fire": "CAMP… …FLY",
    "word": "PASS… …PLAY", "ball": "FOOT… …ROOM", "water": "RAIN… …FALL", "stone": "LIME… …WALL",
    "head": "FORE… …ACHE", "work": "HOME… …SHOP", "door": "TRAP… …BELL", "board": "KEY… …WALK",
    "side": "SEA… …WAYS", "fish": "JELLY… …HOOK", "time": "BED… …TABLE",
}, book="case", light="port", paper="feed flash break", fire="out", word="over out",
    ball="bar rest bath board stock work", water="out", head="tooth", time="pan",
    side="horse lane train ring folk water front food")
_BEHEADINGS = _riddles("{} What am I, whole? ({n} letters)", {
    "sword": "I am a blade. Take my first letter, and I am a thing you spell.",
    "ghost": "I haunt. Take my first letter, and I welcome guests.",
    "bread": "I am baked. Take my first letter, and I am what you do with a book.",
    "stable": "I house a horse. Take my first letter, and you dine at me.",
    "clock": "I tell the time. Take my first letter, and I need a key.",
    "wheat": "I am a grain. Take my first letter, and I am warmth.",
    "glove": "I warm a hand. Take my first letter, and I warm a heart.",
    "train": "I run on rails. Take my first letter, and I fall from clouds.",
    "broom": "I sweep. Take my first letter, and I have four walls.",
    "chair": "You sit on me. Take my first letter, and you comb me.",
    "pearl": "I grow in an oyster. Take my first letter, and I am a nobleman.",
    "flute": "You blow across me. Take my first letter, and you pluck me.",
})

ENCOUNTERS: dict[str, Encounter] = {
    "lexicographer": Encounter("The Lexicographer’s Ghost", "floating-ghost",
        "He has the meaning, and has had it for ninety years. It is the word that he has lost.",
        (Choice("Answer", Trade(chest="plain"), Trade(health=-8)),), _MEANINGS),
    "spilled_type": Encounter("Spilled Type", "domino-tiles",
        "A compositor kneels among his scattered letters. The press is due to run, and he will "
        "pay to have the line back.",
        (Choice("Answer", Trade(gold=45), Trade(gold=-15)),), _SPILLS),
    "broken_bridge": Encounter("The Broken Bridge", "rope-bridge",
        "Half a word is carved at each end of the gap. Say what joins them, and step out.",
        (Choice("Answer", Trade(most_health=8), Trade(health=-10)),), _BRIDGES),
    "guillotine": Encounter("The Paper Guillotine", "guillotine",
        "The blade hums a riddle. It sharpens those who solve it, and nicks those who do not.",
        (Choice("Answer", Trade(base_damage=2), Trade(health=-8)),), _BEHEADINGS),
    "overdue": Encounter("An Overdue Notice", "wanted-reward",
        "It bears your name, and a date before your birth. The clerk has been very patient.",
        (Choice("Pay the fine", Trade(gold=-25, improves=1)),
         Choice("Rob the desk", Trade(health=-10, gold=40)))),
    "red_ledger": Encounter("The Red Ledger", "evil-book",
        "Every name in it is signed in the same rusty ink. Beside each is something wonderful.",
        (Choice("Sign in full", Trade(most_health=-12, chest="grand")),
         Choice("Leave your initials", Trade(health=-14, chest="plain")))),
    "grindstone": Encounter("The Grindstone", "stone-wheel",
        "It turns by itself, throwing sparks. A slot takes coins, and the wheel takes fingers.",
        (Choice("Feed it coins", Trade(gold=-35, base_damage=2)),
         Choice("Hold on tight", Trade(health=-14, base_damage=2)))),
    "library_cat": Encounter("The Library Cat", "hollow-cat",
        "She is asleep on a key, in the only warm chair for miles.",
        (Choice("Take the key", Trade(health=-6, keys=1)),
         Choice("Buy her off, and nap", Trade(gold=-15, health=22)))),
    "inkmaker": Encounter("The Inkmaker", "cauldron",
        "She stirs without looking up. “Coin for the ordinary. For the best I need a little red.”",
        (Choice("Pay in coin", Trade(gold=-15, inks=2)),
         Choice("Pay in red", Trade(health=-8, inks=2, gold=10)))),
    "bindery": Encounter("The Bindery", "sewing-needle",
        "The binder eyes your satchel. He can sew on a pocket, if somebody supplies the leather.",
        (Choice("Buy the leather", Trade(gold=-50, slots=1)),
         Choice("Supply it", Trade(most_health=-10, slots=1)))),
    "swap_shelf": Encounter("Take One, Leave One", "bookshelf",
        "A small shelf with a painted sign. What others have left here is rather good.",
        (Choice("Leave an old friend", Trade(takes="oldest", chest="grand")),
         Choice("Just take one", Trade(chest="plain"), Trade(health=-16)))),
    "top_shelf": Encounter("The Top Shelf", "ladder",
        "Something glints, forty rungs up. Most of the rungs are still there.",
        (Choice("Climb", Trade(gold=75), Trade(health=-14)),
         Choice("Shake the ladder", Trade(gold=20, health=-4)))),
    "drawers": Encounter("Two Locked Drawers", "locked-box",
        "One clinks when you knock. The other smells of camphor and clean bandages.",
        (Choice("Open the one that clinks", Trade(keys=-1, gold=70)),
         Choice("Open the other", Trade(keys=-1, most_health=6, health=25)))),
    "fountain": Encounter("The Fountain of Forgetting", "water-fountain",
        "Coins shine at the bottom. Those who drink feel very well, and cannot say why they came.",
        (Choice("Drink deep", Trade(base_damage=-1, health=40)),
         Choice("Make a wish", Trade(gold=-30, most_health=9)))),
    "scriptorium": Encounter("The Night Scriptorium", "scroll-quill",
        "A desk, a lamp and a pot of gold paint. Good work could be done here, at a cost in sleep.",
        (Choice("Work until dawn", Trade(health=-20, improves=2)),
         Choice("Work an hour", Trade(health=-9, improves=1)))),
    "pawnbroker": Encounter("The Pawnbroker", "scales",
        "“I buy anything,” he says, looking first at your satchel and then at your pulse.",
        (Choice("Pawn a relic", Trade(takes="newest", gold=85)),
         Choice("Pawn a few years", Trade(most_health=-7, gold=60)))),
}
# fmt: on
