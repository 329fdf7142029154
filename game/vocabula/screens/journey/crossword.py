"""One crossword: drags, taps and keys become moves, and events go to the board."""

from collections.abc import Mapping
from typing import ClassVar

from game.browser import dom
from game.browser.dom import Element
from game.browser.events import Key, Pointer
from game.core.play.runner import Runner
from game.core.tiles.row import Clear
from game.ui.app import App
from game.ui.parts import dialog
from game.ui.parts.announcer import announce
from game.ui.screen import PlayScreen, plays
from game.ui.tiles import tile_row
from game.ui.tiles.dial import Dial
from game.ui.widgets import keep_for
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.moves import Buy, Event, Explain, Move, Press
from game.vocabula.rules.journey.notes import is_meaning_for_sale
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.screens.journey.board import Board
from game.vocabula.screens.journey.feedback import give_feedback

SHORTCUTS: Mapping[str, str] = {
    "Enter": "submit",
    " ": "shuffle",
    "1": "hint",
    "?": "hint",
    "2": "definition",
    "ArrowRight": "next-word",
    "ArrowLeft": "previous-word",
}


class Crossword(PlayScreen[Puzzle, Move, Event]):
    """A page of the book and a daily page each add their inkwell, their title and their ending."""

    template = "vocabula-crossword"
    kind: ClassVar[str]  # which of the template's `data-for` parts it keeps
    shortcuts = SHORTCUTS

    do_submit = plays(Press.OFFER)
    do_clear = plays(Clear())
    do_shuffle = plays(Press.SHUFFLE)

    def __init__(self, app: App, runner: Runner[Puzzle, Move, Event], book: Book) -> None:
        super().__init__(app, runner)
        self.book, self.page = book, runner.state.page

    @property
    def ink(self) -> int:
        raise NotImplementedError

    def enter(self) -> None:
        keep_for(self.root, self.kind)
        self.board = Board(self, self.book, self.state, lambda: self.ink)
        self._dial = Dial(self.root, self.runner.play, lambda: self.runner.play(Press.OFFER))
        self._dial.draw(self.state.tiles)
        self.runner.resume()
        if not self.state.is_finished:
            announce(f"{self.board.describe()} {tile_row.describe_rack(self.state.tiles)}")

    def address_result(self) -> None:
        """A page's own address shows its ending."""

    def present(self, events: list[Event]) -> None:
        self._dial.draw(self.state.tiles)
        self.board.draw(self.state, events)
        for event in events:
            give_feedback(self.app.sound, self.state, event)

    def on_storage(self) -> None:
        self.board.draw_figures()
        super().on_storage()

    def on_pointer(self, pointer: Pointer) -> None:
        self._dial.on_pointer(pointer)

    def on_tile(self, tile: Element) -> None:
        self._dial.on_tile(tile)

    def on_key(self, key: Key) -> bool:
        if (move := tile_row.move_for(key)) is None:
            return super().on_key(key)
        self.runner.play(move)
        return True

    def do_hint(self, _: Element) -> None:
        self.runner.play(Buy(self.board.aim(), self.ink))

    def do_definition(self, _: Element) -> None:
        if is_meaning_for_sale(word := self.board.aim(), self.state):
            self.runner.play(Explain(word, self.ink))
        else:
            self.board.turn_note()

    def do_word(self, control: Element) -> None:
        self.board.choose(int(control.value))

    def do_next_word(self, _: Element) -> None:
        self.board.step(1)

    def do_previous_word(self, _: Element) -> None:
        self.board.step(-1)

    def do_bonus(self, _: Element) -> None:
        found, denied = self.state.bonus, self.app.words.denied
        jar = dialog.show(self, "crossword-bonus", target=self.page.bonus_target, found=len(found))
        keep_for(jar, self.kind)
        listed = [word for word in reversed(found) if word not in denied]
        lines = {word: dom.clone("crossword-bonus-word", word=word) for word in listed}
        jar.part("list").set_children(*lines.values())
        places = {word: line.part("meaning") for word, line in lines.items()}
        self.spawn(self.app.meanings.show_each(places))
