"""Draws a crossword: cells for the eye, and over them a list of words for everyone."""

from game.browser import dom
from game.browser.dom import Element
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.pages import Cell, Page, Placement
from game.vocabula.rules.journey.puzzle import Puzzle


class Grid:
    def __init__(self, root: Element, page: Page, book: Book) -> None:
        self._page = page
        self._hints = [book.hint(page, word) for word in page.words]
        self._cells = {cell: _cell(cell) for cell in sorted(page.letters)}
        self._looks: dict[Cell, str] = {}
        items = [_item(at, each) for at, each in enumerate(page.placements)]
        self._buttons = [item.control("word") for item in items]
        rows, columns = page.size
        root.set_style("--rows", rows)
        root.set_style("--columns", columns)
        root.part("cells").set_children(*self._cells.values())
        root.part("words").set_children(*items)

    def draw(self, state: Puzzle) -> None:
        """A letter is in the page only once it shows."""
        letters = self._page.letters
        looks = dict.fromkeys(state.bought, "bought") | dict.fromkeys(state.inked, "inked")
        fresh = sorted(cell for cell, look in looks.items() if self._looks.get(cell) != look)
        self._looks = looks
        for turn, cell in enumerate(fresh):
            self._cells[cell].set_style("--at", turn)
            self._cells[cell].set_attribute("data-look", looks[cell])
            self._cells[cell].set_text(letters[cell].upper())
        for at, button in enumerate(self._buttons):
            button.set_attribute("aria-label", self.describe(at, state))

    def describe(self, at: int, state: Puzzle) -> str:
        placement = self._page.placements[at]
        known = wording.known_letters(placement, state)
        return f"{wording.length_of(placement)}, {known}. {self._hints[at]}"

    def choose(self, chosen: int) -> None:
        for at, button in enumerate(self._buttons):
            button.set_attribute("aria-current", "true" if at == chosen else None)
        lit = self._page.placements[chosen].letters
        for cell, square in self._cells.items():
            square.set_class("chosen", cell in lit)

    def button_of(self, word: str) -> Element:
        return self._buttons[self._page.words.index(word)]

    def cells_of(self, word: str) -> list[Element]:
        placement = self._page.placements[self._page.words.index(word)]
        return [self._cells[cell] for cell in placement.letters]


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
