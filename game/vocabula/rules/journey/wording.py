"""What Journey says."""

from game.vocabula.rules.journey.moves import SHORTEST_WORD, Event, Kind
from game.vocabula.rules.journey.pages import Placement
from game.vocabula.rules.journey.progress import LETTER_PRICE, Stars
from game.vocabula.rules.journey.puzzle import Puzzle

FIRST_TIP = "Drag across the letters to spell a word"
SECOND_TIP = "Tap a word in the grid for its meaning"
PRAISE = ("", "Page finished!", "Well inked!", "A perfect page!")


def remark(event: Event, state: Puzzle) -> str:
    """The line under the grid. It is empty for an event that needs none."""
    word = event.word.upper()
    meets_target = len(state.bonus) == state.page.bonus_target
    remarks = {
        Kind.FOUND: f"{word} uses every letter!" if event.word == state.page.spine else f"{word}!",
        Kind.BONUS: f"Bonus: {word}, +1 ink{' and a star!' if meets_target else ''}",
        Kind.REPEATED: f"Already found {word}",
        Kind.TOO_SHORT: f"Words have {SHORTEST_WORD} letters or more",
        Kind.NOT_A_WORD: f"{word} is not a word we know",
        Kind.BOUGHT: f"One letter for {LETTER_PRICE} ink",
        Kind.TOO_LITTLE_INK: f"A letter costs {LETTER_PRICE} ink. Bonus words earn it",
    }
    return remarks.get(event.kind, "")


def length_of(placement: Placement) -> str:
    return f"{len(placement.word)} letters {'across' if placement.across else 'down'}"


def known_letters(placement: Placement, state: Puzzle) -> str:
    """Spells out what is known of a word, for a screen reader."""
    if placement.word in state.found:
        return f"found: {placement.word}"
    shown = state.shown
    if shown.isdisjoint(placement.letters):
        return "no letters known"
    letters = placement.letters.items()
    return ", ".join(letter.upper() if cell in shown else "blank" for cell, letter in letters)


def star_count(stars: Stars) -> str:
    return f"{sum(stars)} of {len(stars)} stars"


def invitation(page: int, stars: Stars) -> str:
    """The invitation is for sharing, so it names no word."""
    earned = f" {'★' * sum(stars)}{'☆' * (len(stars) - sum(stars))}" if stars.finished else ""
    return f"Inkhoard Journey · Page {page}{earned}\nCan you fill it in?"
