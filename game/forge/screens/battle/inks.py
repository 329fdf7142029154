"""Choosing an ink, and the tiles and the letter that it needs."""

from collections.abc import Callable
from string import ascii_lowercase

from game.browser.dom import Element
from game.forge.rules.model.catalogue import ALL_INKS
from game.forge.rules.model.moves import Move, Verb, cast
from game.forge.screens.battle.field import Field
from game.forge.screens.parts import art
from game.forge.screens.parts.running import RunScreen
from game.ui.parts import dialog
from game.ui.parts.announcer import announce
from game.ui.widgets import buttons


class Inks:
    """While an ink waits for its tiles, taps on the board are its own."""

    def __init__(self, screen: RunScreen, field: Field) -> None:
        self._screen, self._field = screen, field
        self._picks: tuple[int, ...] = ()  # the ink's place, and then its tiles
        self._on_letter: Callable[[str], object] = lambda _: None
        screen.helpers.append(self)

    @property
    def wants_tiles(self) -> bool:
        return bool(self._picks)

    def put_away(self) -> None:
        self._picks = ()

    def uncork(self, place: int) -> None:
        if place < len(self._screen.run.hero.inks):
            self._picks = (place,)
            self._go_on()

    def pick(self, cell: int) -> None:
        place, *cells = self._picks
        self._picks = (place, *(set(cells) ^ {cell}))
        self._go_on()

    def ask_letter(self, heading: str, on_letter: Callable[[str], object]) -> None:
        self._on_letter = on_letter
        keys = dialog.show(self._screen, "forge-choice", heading=heading).part("letters")
        for letter in ascii_lowercase:
            [key] = buttons({"letter": "Qu" if letter == "q" else letter.upper()}, "button")
            key.value = letter
            keys.append(key)

    def do_inks(self, _: Element) -> None:
        question = dialog.show(self._screen, "forge-choice")
        question.fill(heading="Inks", text="An ink is used once, and costs no energy.")
        cards = art.ink_cards(self._screen.run.hero.inks, "use-ink")
        question.part("choices").set_children(*cards)

    def do_use_ink(self, control: Element) -> None:
        self.uncork(int(control.value))

    def do_letter(self, control: Element) -> None:
        self._on_letter(control.value)

    def _go_on(self) -> None:
        run, picks, play = self._screen.run, self._picks, self._screen.runner.play
        ink = ALL_INKS[run.hero.inks[picks[0]]]
        self._field.show_trace(run, cast(()))
        if len(picks) <= ink.tiles:
            self._field.grid.draw(run.board, picks[1:])
            self._field.builder.prompt(ink.name, prompt := f"{ink.text} Tap a tile.")
            announce(prompt)
            return
        self.put_away()
        if ink.takes_letter:
            self.ask_letter("Change it to", lambda letter: play(Move(Verb.USE_INK, picks, letter)))
        else:
            play(Move(Verb.USE_INK, picks))
