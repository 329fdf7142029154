"""The book as the site serves it: one file with every page, clue and doodle."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.words.stems import mask
from game.vocabula.rules.journey.pages import Page, Placement

FILE = "journey/book.json"


class Chapter(NamedTuple):
    title: str
    doodle: str  # an SVG path on a square of 512


class Book(NamedTuple):
    chapters: Sequence[tuple[str, str]]
    rows: Sequence[tuple[int, Sequence[tuple[str, int, int, bool]]]]  # bonus target, placements
    meanings: Mapping[str, str]  # of every word in a grid
    clues: Mapping[str, str]  # of every spine

    @classmethod
    def from_json(cls, text: str | bytes) -> "Book":
        """Raises `ValueError` for anything else, such as a host's error page."""
        match json.loads(text):
            case [list(chapters), list(rows), dict(meanings), dict(clues)]:
                return cls(chapters, rows, meanings, clues)
        raise ValueError("That is not the book.")

    def to_json(self) -> str:
        return json.dumps(self, separators=(",", ":"))

    def chapter(self, number: int) -> Chapter:
        return Chapter(*self.chapters[number - 1])

    def page(self, number: int) -> Page:
        bonus_target, placements = self.rows[number - 1]
        return Page(number, tuple(map(Placement._make, placements)), bonus_target)

    def hint(self, page: Page, word: str) -> str:
        """Says what a word of the page means, with nothing that gives it or the spine away."""
        return mask(page.spine, mask(word, self.meanings[word]))
