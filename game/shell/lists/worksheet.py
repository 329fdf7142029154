"""A list on paper: jumbled words with their clues, and an answer key on a page of its own."""

import re

from game.browser import dom, window
from game.browser.dom import Element
from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.words.stems import as_clue
from game.shell.lists.screen import ListScreen

NO_CLUES = "The definitions could not be loaded, so words without a meaning have no clue."


class Worksheet(ListScreen):
    template = "list-worksheet"
    title = "Worksheet"

    def enter(self) -> None:
        self.root.part("back").set_attribute("href", f"#/lists/view?{self.query}")
        self.root.fill(name=self.list.name, key_name=f"Answer key: {self.list.name}")
        self.spawn(self._draw())

    def do_print(self, _: Element) -> None:
        window.print_page()

    async def _draw(self) -> None:
        meanings = {each.word: each.meaning for each in self.list.words}
        try:
            meanings = await self.app.meanings.complete(meanings)
        except OSError:
            self.app.notices.tell(NO_CLUES)
        # Seeded by the list, so that a key printed today fits a sheet printed tomorrow.
        order = Rng.of("worksheet", *meanings).shuffled(self.list.words)
        puzzles = (self._puzzle(it.word, it.meaning or meanings[it.word]) for it in order)
        self.root.part("puzzles").set_children(*puzzles)
        answers = (dom.create("li", text=each.written) for each in order)
        self.root.part("key").set_children(*answers)
        self.root.control("print").enable()

    def _puzzle(self, word: str, meaning: str) -> Element:
        """Each word of a phrase is jumbled apart, and punctuation is printed among the boxes."""
        parts = (re.sub("[^a-z]", "", part) for part in word.split())
        letters = " ".join(map(self._jumbled, parts))
        puzzle = dom.clone("worksheet-puzzle", letters=letters, clue=as_clue(word, meaning))
        boxes = (dom.create("i") if it.isalpha() else dom.create("u", text=it) for it in word)
        puzzle.part("boxes").set_children(*boxes)
        return puzzle

    def _jumbled(self, letters: str) -> str:
        if len(letters) < 2:
            return letters
        return jumble.deal(letters, Rng.of("worksheet", letters), self.app.words).letters
