"""Draws a page in play: the grid, the chosen word's meaning, the figures and the remarks."""

from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.tiles.tile_row import describe_rack, describe_row
from game.ui.widgets import show_stats
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.game import PROGRESS
from game.vocabula.rules.journey.moves import Event, Kind
from game.vocabula.rules.journey.progress import LETTER_PRICE
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.screens.journey.grid import Grid

SPINE = 0
FLASH_MS = 700
TILE_KINDS = (Kind.PLACED, Kind.RETURNED, Kind.SHUFFLED)


class Board:
    def __init__(self, screen: Screen, book: Book, state: Puzzle) -> None:
        self._screen, self._root, self._book, self._state = screen, screen.root, book, state
        self._grid = Grid(screen.root, state.page, book)
        self._is_first_page = not screen.app.store.read(PROGRESS).stars
        self.chosen = SPINE  # the word whose meaning shows, and for which ink buys a letter
        self._shows_clue = True  # in place of the spine's meaning
        self._root.fill(of=len(state.page.words), target=state.page.bonus_target)
        self._root.fill(price=LETTER_PRICE, remark=wording.FIRST_TIP if self._is_first_page else "")
        self._draw_words()
        self._draw_row()

    def draw(self, state: Puzzle, events: list[Event]) -> None:
        self._state = state
        self._draw_row()
        if any(event.kind not in TILE_KINDS for event in events):
            self._draw_words()
        for event in events:
            self._remark_on(event)

    def draw_figures(self) -> None:
        state, ink = self._state, self._screen.app.store.read(PROGRESS).ink
        show_stats(self._root, solved=len(state.found), bonus=len(state.bonus), ink=ink)
        self._root.control("bonus").set_class("earned", len(state.bonus) >= state.page.bonus_target)
        self._root.control("hint").set_class("dry", ink < LETTER_PRICE)
        self._root.control("hint").enable(not state.is_finished)

    def choose(self, at: int) -> None:
        """Choosing the spine shows its meaning, and choosing it again brings its clue back."""
        self._shows_clue = at == self.chosen == SPINE and not self._shows_clue
        self.chosen = at
        self._draw_meaning()

    def step(self, by: int) -> None:
        """Chooses the next word that is still to be found, or the one before."""
        self.chosen, self._shows_clue = self._unfound_from(self.chosen + by, by), True
        self._draw_meaning()
        announce(self._grid.describe(self.chosen, self._state))

    def aim(self) -> str:
        """The word that ink would go to: the chosen one, unless it has been found."""
        self.chosen = self._unfound_from(self.chosen)
        return self._state.page.words[self.chosen]

    def _unfound_from(self, start: int, by: int = 1) -> int:
        words = self._state.page.words
        order = [(start + by * turn) % len(words) for turn in range(len(words))]
        return next((at for at in order if words[at] not in self._state.found), order[0])

    def _draw_words(self) -> None:
        self._grid.draw(self._state)
        if self._state.page.words[self.chosen] in self._state.found:
            self.chosen, self._shows_clue = self._unfound_from(SPINE), True
        self._draw_meaning()
        self.draw_figures()

    def _draw_meaning(self) -> None:
        page, book = self._state.page, self._book
        word = page.words[self.chosen]
        if word in self._state.found:
            label, text = word.upper(), book.meanings[word]
        elif self.chosen == SPINE and self._shows_clue:
            label, text = f"Clue, {len(word)} letters", book.clues[word]
        else:
            label, text = f"{len(word)} letters", book.hint(page, word)
        self._root.fill(label=f"{label}:", meaning=text)
        self._grid.choose(self.chosen)

    def _draw_row(self) -> None:
        for action in ("clear", "submit"):
            self._root.control(action).enable(bool(self._state.tiles.placed))

    def _remark_on(self, event: Event) -> None:
        state, (kind, word) = self._state, event
        if kind in TILE_KINDS:
            announce((describe_rack if kind is Kind.SHUFFLED else describe_row)(state.tiles))
        if kind is Kind.FINISHED:
            return
        remark, line = wording.remark(event, state), self._root.part("remark")
        is_lesson = kind is Kind.FOUND and self._is_first_page and len(state.found) == 1
        line.set_text(wording.SECOND_TIP if is_lesson else remark)
        line.set_attribute("data-kind", kind.name.lower())
        if kind is Kind.FOUND:
            announce(f"{remark} {len(state.found)} of {len(state.page.words)} found.")
            if word == state.page.spine:
                effects.burst(self._screen, self._grid.cells_of(word))
        elif kind is Kind.BOUGHT:
            announce(self._grid.describe(state.page.words.index(word), state))
        elif remark:
            announce(remark)
            self._point_out(event)

    def _point_out(self, event: Event) -> None:
        if event.word in self._state.page.words:
            place = self._grid.button_of(event.word)
        elif event.word in self._state.bonus or event.kind is Kind.TOO_LITTLE_INK:
            place = self._root.control("bonus")
        else:
            return
        effects.flash(self._screen, place, "nudged", FLASH_MS)
