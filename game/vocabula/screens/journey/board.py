"""Draws a page in play: the grid, the note on the chosen word, the figures and the remarks."""

from collections.abc import Callable

from game.browser import dom
from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.tiles.tile_row import describe_rack, describe_row
from game.ui.widgets import show_stats
from game.vocabula.rules.journey import notes, wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.ink import HINT_PRICE
from game.vocabula.rules.journey.moves import Event, Kind
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.screens.journey.grid import Grid

SPINE = 0
FLASH_MS = 700
TILE_KINDS = (Kind.PLACED, Kind.RETURNED, Kind.SHUFFLED)
GRID_KINDS = (Kind.FOUND, Kind.BOUGHT, Kind.EXPLAINED, Kind.TOO_LITTLE_INK, Kind.FINISHED)


class Board:
    def __init__(self, screen: Screen, book: Book, state: Puzzle, ink: Callable[[], int]) -> None:
        self._screen, self._root, self._book, self._ink = screen, screen.root, book, ink
        self._grid = Grid(screen.root, state.page, book)
        self._chosen = SPINE  # the word whose note shows, and for which ink buys a hint
        self._is_turned = self._is_teaching = False
        self.on_meaning: Callable[[], None] = lambda: None  # The note has shown one.
        self._root.fill(of=len(state.page.words), price=HINT_PRICE)
        self._root.fill(target="" if state.day is not None else f"/{state.page.bonus_target}")
        for text in notes.stand_ins(state, book):
            self._root.part("note").append(stand_in := dom.create("i"))
            stand_in.set_attribute("data-text", text)
        self.redraw(state)

    def redraw(self, state: Puzzle) -> None:
        self._state = state
        self._draw_words()
        self._draw_row()

    def draw(self, state: Puzzle, events: list[Event]) -> None:
        self._state = state
        self._draw_row()
        if any(event.kind is Kind.EXPLAINED for event in events):
            self._is_turned = False
        if any(event.kind in GRID_KINDS for event in events):
            self._draw_words()
        elif any(event.kind not in TILE_KINDS for event in events):
            self.draw_figures()
        for event in events:
            self._remark_on(event)

    def draw_figures(self) -> None:
        state, ink, root = self._state, self._ink(), self._root
        show_stats(root, solved=len(state.found), bonus=len(state.bonus), ink=ink)
        root.control("bonus").set_class("earned", state.day is None and state.has_bonus_star)
        root.control("hint").set_class("dry", ink < HINT_PRICE)
        root.control("hint").enable(not state.is_finished)

    def teach(self) -> None:
        self._is_teaching = True
        self.remark(wording.FIRST_TIP)

    def remark(self, text: str, kind: str = "") -> None:
        self._root.fill(remark=text)
        self._root.part("remark").set_attribute("data-kind", kind)

    def describe(self) -> str:
        return self._grid.describe(self._chosen, self._state, turned=self._is_turned)

    def choose(self, at: int) -> None:
        """On a Plain page, choosing the spine shows its meaning, and again brings its clue back."""
        was_turned = at == self._chosen and self._is_turned
        self._is_turned = at == SPINE and not self._state.is_sharp and not was_turned
        self._chosen = at
        self._draw_note()

    def turn_note(self) -> None:
        self._is_turned = not self._is_turned
        self._draw_note()
        announce(self.describe())

    def step(self, by: int) -> None:
        """Chooses the next word that is still to be found, or the one before."""
        self._chosen, self._is_turned = self._unfound_from(self._chosen + by, by), False
        self._draw_note()
        announce(self.describe())

    def aim(self) -> str:
        """The word that ink would go to: the chosen one, unless it has been found."""
        self._chosen = self._unfound_from(self._chosen)
        return self._state.page.words[self._chosen]

    def _unfound_from(self, start: int, by: int = 1) -> int:
        words = self._state.page.words
        order = [(start + by * turn) % len(words) for turn in range(len(words))]
        return next((at for at in order if words[at] not in self._state.found), order[0])

    def _draw_words(self) -> None:
        self._grid.draw(self._state)
        if self._state.page.words[self._chosen] in self._state.found:
            self._chosen, self._is_turned = self._unfound_from(SPINE), False
        self._draw_note()
        self.draw_figures()

    def _draw_note(self) -> None:
        state, word = self._state, self._state.page.words[self._chosen]
        note = notes.note_on(word, state, self._book, turned=self._is_turned)
        self._root.fill(label=f"{note.label}:", meaning=note.text)
        self._grid.choose(self._chosen)
        cost = f"−{HINT_PRICE}" if notes.is_meaning_for_sale(word, state) else ""
        self._root.fill(other_side="Meaning" if note.is_clue else "Clue", cost=cost)
        self._root.control("definition").enable(word not in state.found)
        if not note.is_clue:
            self.on_meaning()

    def _draw_row(self) -> None:
        for action in ("clear", "submit"):
            self._root.control(action).enable(bool(self._state.tiles.placed))

    def _remark_on(self, event: Event) -> None:
        state, (kind, word) = self._state, event
        if kind in TILE_KINDS:
            announce((describe_rack if kind is Kind.SHUFFLED else describe_row)(state.tiles))
        if kind is Kind.FINISHED:
            return
        remark = wording.remark(event, state)
        is_lesson = kind is Kind.FOUND and self._is_teaching and len(state.found) == 1
        self.remark(wording.SECOND_TIP if is_lesson else remark, kind.name.lower())
        if kind is Kind.FOUND:
            announce(f"{remark} {len(state.found)} of {len(state.page.words)} found.")
            if word == state.page.spine:
                effects.burst(self._screen, self._grid.cells_of(word))
        elif kind in (Kind.BOUGHT, Kind.EXPLAINED):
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
