"""What the keepers and the heroes say, and when. One who has no row here keeps silent."""

from typing import NamedTuple

from game.forge.rules.battle.rulebook import place_of, rulebook_of
from game.forge.rules.model import events
from game.forge.rules.model.state import Run


class Lines(NamedTuple):
    epithet: str
    meets: str
    breaks: tuple[str, ...]
    wins: str
    falls: str


class Story(NamedTuple):
    opening: str
    ending: str


class Entrance(NamedTuple):
    is_keeper: bool
    name: str
    epithet: str
    line: str


# fmt: off
LINES = {
    "gargoyle": Lines("Watcher over the door",
        "Six hundred years on this ledge, and not one of you has looked up.",
        ("Oh, very well. I shall come down.",),
        "Hold still. It gets easier after the first century.",
        "So this is the floor. I had always wondered."),
    "night_warden": Lines("Who keeps the quiet",
        "We are closed, dear. We have been closed for a very long time.",
        ("I did ask you nicely.",),
        "There, now. Isn’t that better? Not a sound.",
        "Put out the lamps, dear. And do not slam the door."),
    "indexer": Lines("Who has a place for everything",
        "Intruder: arrival of, 1; struggles of, 2. See also Remains.",
        ("Patience, loss of. Continued in the second volume.",),
        "Intruder, the late. No further entries.",
        "Indexer, the: errors of, one; end of, see… see…"),
    "slate_golem": Lines("The first thing ever written on",
        "Small words wipe off. You look like a small word.",
        ("You. Chipped. Me.", "Slate gone. Flint gone. Now you meet the hot part."),
        "Wiped clean.",
        "That was a good word. What did it mean?"),
    "kraken": Lines("Author of eight books at once",
        "A reader! Darling, do let me take your coat. And that. And that.",
        ("Keep the arm. I was only writing a sequel with it.",
         "Pens down. You shall have my undivided attention."),
        "Down you go, darling. You’ll be in the acknowledgements.",
        "Run dry? But I was just getting to the good part."),
    "hydra": Lines("Which always has more to add",
        "You will die here. (Probably.) (Sources differ.) (They do not.)",
        ("A fair point. (It was not.) (We have two replies.)",
         "As we said above. (But louder.) (And with teeth.)"),
        "Refuted. (At length.) (Who gets the legs?)",
        "We stand corrected. (We do not stand.) (Oh.)"),
    "sphinx": Lines("Asker of the oldest question",
        "What comes in on two legs, and never goes out at all?",
        ("Was the morning kind? And how do you bear the noon?",
         "Do you see the shadows lengthen? What will you lean on now?"),
        "What lies on no legs, and has stopped guessing?",
        "Was that the answer? All this time?"),
    "redactor": Lines("By order",
        "There is no library. There was no fire. You were never here.",
        ("That remark has been removed. Its author will follow.",),
        "Let the record show that nothing happened.",
        "This is not authorised."),
    "unwritten": Lines("Every book that was never begun",
        "You have struck out the censor. I am what he was keeping in.",
        (),
        "Hush. You might have been such a good story.",
        "Oh. So this is how it feels to be put into words."),
    "wyrm": Lines("Who has read none of it",
        "Nine million books, all mine. Read them? They would lose their value.",
        ("That scale was a first edition. You will pay for it.",
         "If I cannot keep them, they will make a lovely fire."),
        "Badly foxed, spine broken. Still, I’ll have you.",
        "Take them, then. But wash your hands."),
}

STORIES = {
    "archivist": Story(
        "Forty years I kept the catalogue. Last night its pages went blank. "
        "Somebody down there has a great deal overdue.",
        "The ink creeps back, shelf by shelf, like feeling into a hand. "
        "The Archivist finds a dry stool, opens the catalogue, and begins again at A."),
    "courier": Story(
        "One letter, by hand, to the bottom of the library. No name on it. "
        "I have never been late, and I never read the post.",
        "Nobody is left to sign for it, so for once the Courier breaks a seal. "
        "There is one line, in the library’s own hand: Thank you for coming."),
    "stormbinder": Story(
        "They pressed my storm in a book, like a flower, and shelved it in the dark. "
        "I have come to take it out.",
        "The book is warm, and humming. The Stormbinder carries it up all the stairs, "
        "opens it on the roof, and stands laughing in the first rain for a hundred years."),
}
# fmt: on


def entrance(run: Run) -> Entrance | None:
    """A keeper makes one before a word is cast at it, and a hero before the run's first move."""
    if run.phase != "battle" or run.battle.casts or run.foe.turn > 1:
        return None
    if lines := _lines_of_keeper(run):
        return Entrance(True, place_of(run).foe_name, lines.epithet, lines.meets)
    if not run.moves and (story := STORIES.get(run.setup.hero)):
        name = rulebook_of(run.setup).hero_names[run.setup.hero]
        return Entrance(False, name, "", story.opening)
    return None


def retort(run: Run, caused: list[events.Event]) -> str:
    """Gives a keeper's line at a break. One that has taken another form introduces itself."""
    is_changed = any(isinstance(each, events.PhaseBegan | events.FoeRose) for each in caused)
    if not (is_changed and (lines := _lines_of_keeper(run))):
        return ""
    return dict(enumerate(lines.breaks, 2)).get(run.foe.phase, lines.meets)


def last_words(run: Run) -> str:
    """Gives what a keeper says once the battle is decided, either way."""
    if (lines := _lines_of_keeper(run)) is None:
        return ""
    return {"defeat": lines.wins, "spoils": lines.falls, "victory": lines.falls}.get(run.phase, "")


def ending(run: Run) -> str:
    story = STORIES.get(run.setup.hero)
    return story.ending if story and run.phase == "victory" else ""


def _lines_of_keeper(run: Run) -> Lines | None:
    return LINES.get(run.foe.creature) if place_of(run).kind == "keeper" else None
