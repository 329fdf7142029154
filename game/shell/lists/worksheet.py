"""A list on paper: jumbled words with their clues, and an answer key on a page of its own."""

from game.browser import dom, window
from game.browser.dom import Element
from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.words.stems import mask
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
        meanings = dict(self.list.words)
        try:
            meanings = await self.app.meanings.complete(meanings)
        except OSError:
            self.app.notices.tell(NO_CLUES)
        # Seeded by the list, so that a key printed today fits a sheet printed tomorrow.
        order = Rng.of("worksheet", *meanings).shuffled(meanings)
        self.root.part("puzzles").set_children(*(self._puzzle(w, meanings[w]) for w in order))
        self.root.part("key").set_children(*(dom.create("li", text=word) for word in order))
        self.root.control("print").enable()

    def _puzzle(self, word: str, meaning: str) -> Element:
        puzzle = dom.clone("worksheet-puzzle")
        tiles = jumble.deal(word, Rng.of("worksheet", word), self.app.words)
        puzzle.fill(letters=tiles.letters, clue=mask(word, meaning))
        puzzle.part("boxes").set_children(*(dom.create("i") for _ in word))
        return puzzle
