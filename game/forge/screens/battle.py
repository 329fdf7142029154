"""A battle: pointers and keys become a trace, and a trace becomes a move."""

from collections.abc import Callable

from game.browser.dom import Element
from game.browser.events import Key, Pointer
from game.core.tiles.strokes import Point
from game.core.words.letters import fold, is_letters
from game.forge.rules import events, tracing
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.tuning import KEEPER_VIGOUR
from game.forge.rules.grid import Path
from game.forge.rules.moves import Move, Verb, cast
from game.forge.rules.places import place_of
from game.forge.rules.state import Run
from game.forge.screens.coach import coach
from game.forge.screens.field import Field
from game.forge.screens.inks import Inks
from game.forge.screens.review import Review
from game.forge.screens.running import RunScreen
from game.ui import reviews
from game.ui.announcer import announce, spelled
from game.ui.widgets import counted

HOW_TO_TRACE = "Drag, tap or type a word through neighbouring tiles."
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Battle(RunScreen):
    template = "forge-battle"
    phases = ("battle", "spoils")

    def enter(self) -> None:
        super().enter()
        self._field, self._review = Field(self, HOW_TO_TRACE), Review(self)
        self._inks = Inks(self, self._field)
        self._path: Path = ()
        self._blank = ""  # the letter that the diamond stands for, if not its own
        self._is_surged = False
        self._q_was_typed = False
        self._dragged_to: Point | None = None
        self._pressed_cell: int | None = None  # where a drag began, until it leaves
        self._handled_cell: int | None = None  # its click, still to come, must not count again
        self._field.open(self.run)
        coach(self, self._field)
        if self.run.setup.bounties:
            self.spawn(reviews.prepare())
        self._show_spoils()

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        self._path, self._is_surged, self._q_was_typed, self._dragged_to = (), False, False, None
        self._blank = ""
        self._inks.put_away()
        if before.phase == "spoils":
            self.root.focus()  # the button that holds it is about to go
        self._field.show_move(before, self.run, caused)
        coach(self, self._field)
        if self.run.phase != before.phase:
            self._show_spoils()

    def refuse(self, reason: str) -> None:
        self.sounds.play("sfx_error_buzz")
        self._field.builder.say(reason, is_warning=True)
        announce(reason)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._press(pointer)
        elif pointer.phase != "move":
            self._dragged_to = None
        elif self._dragged_to:
            self._drag(self._dragged_to, self._field.grid.point_at(pointer.x, pointer.y))

    def on_tile(self, tile: Element) -> None:
        cell = int(tile.attribute("data-cell"))
        if cell != self._handled_cell:
            self._tap(cell)
        self._handled_cell = None

    def on_key(self, key: Key) -> bool:
        if self.run.phase == "spoils":
            if key.name == "Enter" and not key.repeat:
                self.do_next(self.root)
            return key.name == "Enter"
        presses: dict[str, Callable[[Element], None]] = {
            "Enter": self.do_ward if key.shift else self.do_confirm,
            " ": self._press_cursor,
            "Escape": self.do_clear,
            "1": self.do_surge,
            "2": self.do_scramble,
            "3": self.do_use_key,
            "4": self.do_end_turn,
            "5": lambda _: self._inks.uncork(0),
            "6": lambda _: self._inks.uncork(1),
        }
        if key.name in presses:
            if not key.repeat:
                presses[key.name](key.target)
        elif key.name == "Backspace":
            self._trace(self._path[:-1])
        elif key.name in ARROWS:
            self._steer(key)
        elif len(key.name) == 1 and is_letters(fold(key.name)):
            for letter in fold(key.name):
                self._type(letter)
        else:
            return False
        return True

    def do_confirm(self, _: Element) -> None:
        self.runner.play(self._cast())

    def do_ward(self, _: Element) -> None:
        self.runner.play(self._cast(ward=True))

    def do_surge(self, _: Element) -> None:
        self._is_surged = not self._is_surged
        self.sounds.play("sfx_buff_trigger" if self._is_surged else "sfx_tile_deselect")
        worth = self._show_trace()
        announce(f"Surge {'on' if self._is_surged else 'off'}. {worth}")

    def do_clear(self, _: Element) -> None:
        self._trace(())
        self._show_trace()

    def do_blank(self, _: Element) -> None:
        self._inks.ask_letter("Cast the diamond as", self._set_blank)

    def do_scramble(self, _: Element) -> None:
        self.runner.play(Move(Verb.SCRAMBLE))

    def do_use_key(self, _: Element) -> None:
        self.runner.play(Move(Verb.USE_KEY))

    def do_end_turn(self, _: Element) -> None:
        self.runner.play(Move(Verb.END_TURN))

    def do_next(self, _: Element) -> None:
        self.runner.play(Move(Verb.ONWARD))

    def _cast(self, ward: bool = False) -> Move:
        uses_blank = any(cell in self._path for cell in self.run.board.marked("diamond"))
        return cast(self._path, ward=ward, surge=self._is_surged, blank=self._blank * uses_blank)

    def _show_trace(self) -> str:
        self._inks.put_away()
        return self._field.show_trace(self.run, self._cast()._replace(letters=self._blank))

    def _set_blank(self, letter: str) -> None:
        self._blank = letter
        announce(f"The diamond is {letter.upper()}. {self._show_trace()}")

    def _traced_word(self) -> str:
        return self.run.board.with_blank_as(self._blank).word(self._path)

    def _press(self, pointer: Pointer) -> None:
        """A new tile is taken at once. A traced one waits to see if this is a tap or a drag."""
        tile = pointer.target.closest("[data-cell]")
        self._handled_cell = None
        if tile is None or self._inks.wants_tiles:
            return
        cell = self._pressed_cell = int(tile.attribute("data-cell"))
        self._dragged_to = self._field.grid.point_at(pointer.x, pointer.y)
        if cell not in self._path:
            self._handled_cell = cell
            self._tap(cell)

    def _drag(self, start: Point, end: Point) -> None:
        self._dragged_to, path = end, self._path
        for cell in tracing.cells_swept(start, end):
            if self._pressed_cell is None:
                path = tracing.dragged(self.run.board, path, cell)
            elif cell != self._pressed_cell and self._pressed_cell in path:
                # A drag from a new tile is a new word. One from a traced tile goes on from there.
                is_new = self._handled_cell == self._pressed_cell
                path = path[-1:] if is_new else path[: path.index(self._pressed_cell) + 1]
                path = tracing.dragged(self.run.board, path, cell)
                self._handled_cell, self._pressed_cell = self._pressed_cell, None
        self._trace(path)

    def _steer(self, key: Key) -> None:
        is_on_grid = key.target.matches("[data-cell]")
        self._field.grid.move_cursor(*(ARROWS[key.name] if is_on_grid else (0, 0)))

    def _press_cursor(self, target: Element) -> None:
        if target.matches("[data-cell]"):
            self._tap(int(target.attribute("data-cell")))
        else:
            self._field.grid.move_cursor(0, 0)

    def _tap(self, cell: int) -> None:
        self._field.grid.put_cursor(cell)
        if self._inks.wants_tiles:
            self._path = ()
            self._inks.pick(cell)
        elif cell in self.run.board.locked:
            turns = counted(self.run.board.lock_turns, "turn")
            self.refuse(f"Locked for {turns}. A word of five letters or a key breaks the locks.")
        else:
            self._trace(tracing.tapped(self.run.board, self._path, cell))

    def _type(self, letter: str) -> None:
        if letter == "u" and self._q_was_typed:  # The Qu tile has brought it already.
            self._q_was_typed = False
        elif found := tracing.typed(self.run, self._path, letter, self._blank):
            path, self._blank = found
            self._trace(path)
            self._q_was_typed = letter == "q"
        else:
            self.refuse(f"No path spells {(self._traced_word() + letter).upper()}.")

    def _trace(self, path: Path) -> None:
        if path == self._path or self.run.phase != "battle":
            return
        is_undone = self._path[: len(path)] == path
        self.sounds.play("sfx_tile_deselect" if is_undone else "sfx_tile_click")
        self._path, self._q_was_typed = path, False
        worth = self._show_trace()
        announce(f"{spelled(self._traced_word())}. {worth}" if path else "Cleared.")

    def _show_spoils(self) -> None:
        run, panel = self.run, self.root.part("spoils")
        is_won = run.phase == "spoils"
        panel.show(is_won)
        self._review.show(run if is_won else None)
        if not is_won:
            return
        battle, is_last = run.battle, run.room.kind == "keeper"
        keys = f" and {counted(battle.keys_won, 'key')}" if battle.keys_won else ""
        missed = battle.bounty and not battle.is_bounty_claimed
        bounty = f" The bounty was {battle.bounty.upper()}." if missed else ""
        inks = "".join(f" You find {INKS[ink].name} ink." for ink in run.camp.inks)
        vigour = f" Full health rises by {KEEPER_VIGOUR}." * (is_last and run.setup.is_expedition)
        loot = f"You win {battle.gold_won} gold{keys}.{inks}{vigour}{bounty}"
        onward = "Open the chest" if run.camp.in_chest else "Make camp" if is_last else "Onward"
        triumph = f"{place_of(run).stage} cleared" if is_last else "Vanquished"
        panel.fill(triumph=triumph, loot=loot, onward=onward)
        announce(loot)
        panel.control("next").focus()
