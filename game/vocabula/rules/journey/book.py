"""The book as the site serves it: one file with every page, clue and doodle.

The daily pages are another such file, with no chapters, in which a page's number is its day.
"""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.words.stems import BLANK, forms_in, mask
from game.vocabula.rules.journey.pages import Page, Placement, page_repeated_on

FILE = "journey/book.json"
DAYS_FILE = "journey/days.json"


class Chapter(NamedTuple):
    title: str
    doodle: str  # an SVG path on a square of 512
    topic: str


class Book(NamedTuple):
    chapters: Sequence[tuple[str, str, str]]
    # By number: the bonus target and the placements.
    rows: Mapping[str, tuple[int, Sequence[tuple[str, int, int, bool]]]]
    meanings: Mapping[str, str]  # of every word in a grid
    clues: Mapping[str, str]  # likewise

    @classmethod
    def from_json(cls, text: str | bytes) -> "Book":
        """Raises `ValueError` for anything else, such as a host's error page."""
        match json.loads(text):
            case [list(chapters), dict(rows), dict(meanings), dict(clues)]:
                return cls(chapters, rows, meanings, clues)
        raise ValueError("That is not the book.")

    def to_json(self) -> str:
        return json.dumps(self, separators=(",", ":"), ensure_ascii=False)

    def chapter(self, number: int) -> Chapter:
        return Chapter(*self.chapters[number - 1])

    def page(self, number: int) -> Page:
        bonus_target, placements = self.rows[str(number)]
        return Page(number, tuple(map(Placement._make, placements)), bonus_target)

    def page_on(self, day: int) -> Page:
        return self.page(day if str(day) in self.rows else page_repeated_on(day))

    def hint(self, page: Page, word: str) -> str:
        """Says what a word of the page means, with nothing that gives it or the spine away."""
        return mask(page.spine, mask(word, self.meanings[word]))

    def clue(self, page: Page, word: str) -> str:
        """Only the spine itself is blanked, as a clue needs nearly all of its words to be fair."""
        clue = self.clues[word]
        for form in forms_in(page.spine, clue):
            clue = clue.replace(form, BLANK)
        return clue
