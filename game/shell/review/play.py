"""A sitting on the dial."""

from game.browser import clock
from game.browser.dom import Element
from game.browser.events import Key, Pointer
from game.core.learning.repetition import Grade
from game.core.tiles.row import Clear, TileMove
from game.shell.review.sitting import Event, Press, Sitting
from game.shell.review.sounds import CUES
from game.ui import effects, reviews, tile_row
from game.ui.announcer import announce
from game.ui.dates import from_now
from game.ui.dial import Dial
from game.ui.screen import PlayScreen
from game.ui.widgets import Stat

KEYS = {" ": Press.SHUFFLE, "Enter": Press.NEXT, "?": Press.HINT, "ArrowRight": Press.SKIP}
LONG_PROMPT = 110  # characters: past this, it is set smaller so that a phone shows it all
NO_MEANING = "We have no meaning for this word. It begins with {}."
REASONS = {
    Grade.AGAIN: "Skipped.",
    Grade.HARD: "You got there.",
    Grade.GOOD: "Right first time.",
    Grade.EASY: "Right, and quick.",
}


class SittingScreen(PlayScreen[Sitting, Press | TileMove, Event]):
    template = "review-sitting"
    title = "Review"

    def enter(self) -> None:
        self._dial = Dial(self.root, self.runner.play)
        self.spawn(reviews.prepare())
        self.runner.resume()
        self._draw()
        self.spawn(self._ask())

    def on_hidden(self) -> None:
        self.runner.pause()

    def on_shown(self) -> None:
        self.runner.resume()
        self._draw()

    def on_tile(self, tile: Element) -> None:
        self._dial.on_tile(tile)

    def on_pointer(self, pointer: Pointer) -> None:
        self._dial.on_pointer(pointer)

    def on_key(self, key: Key) -> bool:
        move = KEYS.get(key.name) or tile_row.move_for(key)
        if move is not None and not (key.repeat and key.name in KEYS):
            self.runner.play(move)
        return move is not None

    def do_clear(self, _: Element) -> None:
        self.runner.play(Clear())

    def do_shuffle(self, _: Element) -> None:
        self.runner.play(Press.SHUFFLE)

    def do_hint(self, _: Element) -> None:
        self.runner.play(Press.HINT)

    def do_skip(self, _: Element) -> None:
        self.runner.play(Press.SKIP)

    def do_next(self, _: Element) -> None:
        self.runner.play(Press.NEXT)

    def do_quit(self, _: Element) -> None:
        self.runner.play(Press.END)

    def present(self, events: list[Event]) -> None:
        if Event.FINISHED in events:
            self.app.router.refresh()
        elif events:
            self._draw()
            self._respond(*events)

    def _respond(self, event: Event) -> None:
        tiles = self.state.tiles
        if event in CUES:
            self.app.sound.play(CUES[event])
        match event:
            case Event.DEALT:
                self.root.fill(prompt="")
                self.root.focus()
                self.spawn(self._ask())
            case Event.SOLVED | Event.SKIPPED:
                self.root.focus()
                self.spawn(self._tell(tiles.word, self.state.grades[-1]))
                if event is Event.SOLVED:
                    effects.burst(self, self._dial.slots)
            case Event.WRONG:
                is_word = tiles.built in self.app.words.dictionary
                text = "A word, but not this one." if is_word else "Not quite."
                self.root.fill(message=text)
                announce(text)
            case Event.SHUFFLED:
                announce(tile_row.describe_rack(tiles))
            case _:
                announce(tile_row.describe_row(tiles))

    def _draw(self) -> None:
        state, root = self.state, self.root
        given = state.grades[-1] if state.is_graded else None
        root.set_attribute("data-grade", given.name.lower() if given else None)
        root.set_class("wrong", state.is_wrong)
        root.set_style("--done", round(len(state.grades) / len(state.words), 3))
        Stat(root, "word").show(state.index + 1, f"{state.index + 1} of {len(state.words)}")
        self._dial.draw(state.tiles)
        root.control("hint").enable(state.can_hint)
        root.part("controls").show(not given)
        root.part("verdict").show(bool(given))
        if given or state.tiles.placed:
            root.fill(message="")
        if given:
            entry = self.app.words.pack.get(state.tiles.word)
            example = entry.example if entry else ""
            root.fill(grade=given.name.title(), reason=REASONS[given], example=example, back="")
            is_last = len(state.grades) == len(state.words)
            root.control("next").set_text("Finish" if is_last else "Next")

    async def _ask(self) -> None:
        word = self.state.tiles.word
        meaning = await reviews.prompt(self.app, word)
        if word == self.state.tiles.word:
            prompt = meaning or NO_MEANING.format(word[0].upper())
            self.root.fill(prompt=prompt)
            self.root.part("prompt").set_class("long", len(prompt) > LONG_PROMPT)
            describe = tile_row.describe_row if self.state.is_graded else tile_row.describe_rack
            announce(f"{prompt} {describe(self.state.tiles)}")

    async def _tell(self, word: str, given: Grade) -> None:
        """When the word comes back is known only once FSRS has loaded and had its say."""
        await self.app.load_scheduler()
        record, back = self.app.lexicon.get(word), ""
        if record and (wait := record.due - clock.now()) > 0:
            back = f"Back {from_now(wait)}."
        if word == self.state.tiles.word:
            self.root.fill(back=back)
            announce(f"{word}. {REASONS[given]} {back}")
