"""One page of the book: drags, taps and keys become moves, and events go to the board."""

from game.browser import dom, window
from game.browser.dom import Element
from game.browser.events import Key, Pointer
from game.core.play.runner import Runner
from game.core.tiles.row import Clear
from game.ui.app import App
from game.ui.parts import dialog, effects
from game.ui.parts.announcer import announce
from game.ui.parts.sharing import share
from game.ui.screen import PlayScreen, plays
from game.ui.tiles import tile_row
from game.ui.tiles.dial import Dial
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.game import PROGRESS, open_page
from game.vocabula.rules.journey.moves import Buy, Event, Kind, Move, Press
from game.vocabula.rules.journey.pages import chapter_of
from game.vocabula.rules.journey.progress import Progress
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.screens.journey.addresses import chapter_address, page_address
from game.vocabula.screens.journey.board import Board
from game.vocabula.screens.journey.ending import ending_card
from game.vocabula.screens.journey.feedback import give_feedback

SHORTCUTS = {
    "Enter": "submit",
    " ": "shuffle",
    "1": "hint",
    "?": "hint",
    "ArrowRight": "next-word",
    "ArrowLeft": "previous-word",
}


class Crossword(PlayScreen[Puzzle, Move, Event]):
    template = "vocabula-crossword"
    title = "Journey"

    do_submit = plays(Press.OFFER)
    do_clear = plays(Clear())
    do_shuffle = plays(Press.SHUFFLE)

    def __init__(self, app: App, runner: Runner[Puzzle, Move, Event], book: Book) -> None:
        super().__init__(app, runner)
        self._book, self._page = book, runner.state.page
        self._shows_ending = False

    @property
    def _progress(self) -> Progress:
        return self.app.store.read(PROGRESS)

    def enter(self) -> None:
        chapter = chapter_of(self._page.number)
        self.root.fill(page=self._page.number, chapter=self._book.chapter(chapter).title)
        self.root.part("contents").set_attribute("href", chapter_address(chapter))
        self._board = Board(self, self._book, self.state)
        self._dial = Dial(self.root, self.runner.play, lambda: self.runner.play(Press.OFFER))
        self._dial.draw(self.state.tiles)
        self.runner.resume()
        if self.state.is_finished:
            self._show_ending("revisited")
        else:
            clue = self._book.clues[self._page.spine]
            announce(f"Clue: {clue} {tile_row.describe_rack(self.state.tiles)}")

    def leave(self) -> None:
        super().leave()
        if self.state.is_untouched:  # A page that was only looked at is no game in progress.
            self.runner.quit()

    def address_result(self) -> None:
        """A page's own address shows its ending."""

    def present(self, events: list[Event]) -> None:
        self._dial.draw(self.state.tiles)
        self._board.draw(self.state, events)
        for event in events:
            give_feedback(self.app.sound, self.state, event)
        if events and events[-1].kind is Kind.FINISHED:
            self._show_ending("finished")
            is_perfect = all(self._progress.record(self._page.number).stars)
            if is_perfect or self._progress.is_chapter_finished(chapter_of(self._page.number)):
                effects.confetti(self)

    def on_storage(self) -> None:
        self._board.draw_figures()
        super().on_storage()

    def on_pointer(self, pointer: Pointer) -> None:
        self._dial.on_pointer(pointer)

    def on_tile(self, tile: Element) -> None:
        self._dial.on_tile(tile)

    def on_key(self, key: Key) -> bool:
        self.shortcuts = {"Enter": "next"} if self._shows_ending else SHORTCUTS
        if super().on_key(key):
            return True
        move = None if self._shows_ending else tile_row.move_for(key)
        if move is not None:
            self.runner.play(move)
        return move is not None

    def do_hint(self, _: Element) -> None:
        self.runner.play(Buy(self._board.aim(), self._progress.ink))

    def do_word(self, control: Element) -> None:
        self._board.choose(int(control.value))

    def do_next_word(self, _: Element) -> None:
        self._board.step(1)

    def do_previous_word(self, _: Element) -> None:
        self._board.step(-1)

    def do_bonus(self, _: Element) -> None:
        found, target = self.state.bonus, self._page.bonus_target
        jar = dialog.show(self, "crossword-bonus", target=target, found=len(found))
        lines = {word: dom.clone("crossword-bonus-word", word=word) for word in reversed(found)}
        jar.part("list").set_children(*lines.values())
        places = {word: line.part("meaning") for word, line in lines.items()}
        self.spawn(self.app.meanings.show_each(places))

    def do_share(self, _: Element) -> None:
        number = self._page.number
        text = wording.invitation(number, self._progress.record(number).stars)
        share(self, f"{text}\n{window.link_to(page_address(number))}")

    def do_next(self, _: Element) -> None:
        """A new chapter begins at its map."""
        following, router = self._progress.next_page(self._page.number), self.app.router
        if following and chapter_of(following) != chapter_of(self._page.number):
            router.go(chapter_address(chapter_of(following)))
        else:
            router.go(page_address(following))

    def do_hunt(self, _: Element) -> None:
        self._shows_ending = False
        self.root.set_attribute("data-phase", "hunting")
        self.root.part("table").set_attribute("inert", None)
        self.root.part("ending").set_children()
        self.root.fill(remark="Any other word is a bonus")
        self.root.focus()

    def do_ending(self, _: Element) -> None:
        self._show_ending("revisited")

    def do_replay(self, _: Element) -> None:
        runner = open_page(self.app.profile, self._page, afresh=True)
        self.app.router.show(Crossword(self.app, runner, self._book))

    def _show_ending(self, phase: str) -> None:
        self._shows_ending = True
        self.root.focus()
        self.root.set_attribute("data-phase", phase)
        self.root.part("table").set_attribute("inert", "")
        self.root.part("ending").set_children(ending_card(self, self._book, self.state))
        spine, stars = self._page.spine, self._progress.record(self._page.number).stars
        announce(
            f"Page finished, {wording.star_count(stars)}. {spine}. {self._book.meanings[spine]}"
        )
