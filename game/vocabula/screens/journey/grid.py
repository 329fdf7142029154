"""Draws a crossword: cells for the eye, and over them a list of words for everyone."""

from collections.abc import Iterable

from game.browser import dom
from game.browser.dom import Element
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.notes import note_on
from game.vocabula.rules.journey.pages import Cell, Page, Placement
from game.vocabula.rules.journey.puzzle import Puzzle


class Cells:
    def __init__(self, root: Element, page: Page) -> None:
        self._page = page
        self.squares = {cell: _cell(cell) for cell in sorted(page.letters)}
        self._looks: dict[Cell, str] = {}
        rows, columns = page.size
        root.set_style("--rows", rows)
        root.set_style("--columns", columns)
        root.part("cells").set_children(*self.squares.values())

    def draw(self, inked: Iterable[Cell], given: Iterable[Cell]) -> None:
        """A letter is in the page only once it shows."""
        letters = self._page.letters
        looks = dict.fromkeys(given, "bought") | dict.fromkeys(inked, "inked")
        fresh = sorted(cell for cell, look in looks.items() if self._looks.get(cell) != look)
        self._looks = looks
        for turn, cell in enumerate(fresh):
            self.squares[cell].set_style("--at", turn)
            self.squares[cell].set_attribute("data-look", looks[cell])
            self.squares[cell].set_text(letters[cell].upper())


class Grid:
    def __init__(self, root: Element, page: Page, book: Book) -> None:
        self._page, self._book, self._cells = page, book, Cells(root, page)
        items = [_item(at, each) for at, each in enumerate(page.placements)]
        self._buttons = [item.control("word") for item in items]
        root.part("words").set_children(*items)

    def draw(self, state: Puzzle) -> None:
        self._cells.draw(state.inked, state.bought)
        for at, button in enumerate(self._buttons):
            button.set_attribute("aria-label", self.describe(at, state))

    def describe(self, at: int, state: Puzzle, *, turned: bool = False) -> str:
        placement = self._page.placements[at]
        known = wording.known_letters(placement, state)
        note = note_on(placement.word, state, self._book, turned=turned)
        told = f"Clue: {note.text}" if note.is_clue else note.text
        return f"{wording.length_of(placement)}, {known}. {told}"

    def choose(self, chosen: int) -> None:
        for at, button in enumerate(self._buttons):
            button.set_attribute("aria-current", "true" if at == chosen else None)
        lit = self._page.placements[chosen].letters
        for cell, square in self._cells.squares.items():
            square.set_class("chosen", cell in lit)

    def button_of(self, word: str) -> Element:
        return self._buttons[self._page.words.index(word)]

    def cells_of(self, word: str) -> list[Element]:
        return [self._cells.squares[cell] for cell in self._page.placement_of(word).letters]


def _cell(cell: Cell) -> Element:
    square = dom.create("span")
    square.set_style("--row", cell[0] + 1)
    square.set_style("--column", cell[1] + 1)
    return square


def _item(at: int, placement: Placement) -> Element:
    item, length = dom.clone("crossword-word"), len(placement.word)
    item.set_style("--row", placement.row + 1)
    item.set_style("--column", placement.column + 1)
    item.set_style("--wide" if placement.across else "--tall", length)
    item.control("word").value = str(at)
    return item
