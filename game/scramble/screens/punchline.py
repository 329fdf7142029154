"""A punchline in its panel, `{{> scramble/punchline }}`. Any screen with a runner can hold one."""

from collections.abc import Callable

from game.browser import dom
from game.browser.dom import Element
from game.browser.events import Key
from game.core.tiles.row import Clear
from game.scramble.rules.punchline import wording
from game.scramble.rules.punchline.moves import Event, Move, Press, Punchline
from game.scramble.screens import sounds
from game.ui.parts import dialog, effects
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.services.sound import SOLVED_BUZZ, TILE_BUZZ
from game.ui.tiles import tile_row
from game.ui.tiles.tile_row import TileRow, describe_rack, describe_row

KEYS = {" ": Press.SHUFFLE, "?": Press.HINT}
CUES = {
    Event.PLACED: sounds.CLICK,
    Event.HINTED: sounds.WHOOSH,
    Event.WRONG: sounds.BUZZ,
    Event.SOLVED: sounds.CELEBRATION,
    Event.SHOWN: sounds.SIGH,
}
BUZZES = {Event.PLACED: TILE_BUZZ, Event.SOLVED: SOLVED_BUZZ}


class PunchlinePanel:
    """This helper turns presses into moves. Its screen passes on `on_tile` and `on_key`."""

    def __init__(self, screen: Screen, state: Punchline, play: Callable[[Move], None]) -> None:
        self._screen, self._play = screen, play
        self._root = root = screen.root.part("punchline")
        self._tiles = TileRow(root)
        self._ends_daily = state.ends_daily is not None
        screen.helpers.append(self)
        root.show()
        root.fill(riddle=state.riddle.text, lengths=f"({state.riddle.lengths})")
        self.draw(state, [])
        self._group_into_words(state)
        if not state.is_finished:
            opening = f"The punchline. {state.riddle.text} Word lengths: {state.riddle.lengths}."
            announce(f"{opening} {describe_rack(state.tiles)}")

    def draw(self, state: Punchline, events: list[Event]) -> None:
        root, self._is_finished = self._root, state.is_finished
        self._tiles.draw(state.tiles)
        root.set_attribute("data-phase", "wrong" if state.is_wrong else state.phase)
        root.fill(verdict=wording.verdict(state), hints=state.hints_left)
        root.control("hint").enable(state.hints_left > 0)
        root.control("clear").enable(bool(state.tiles.placed))
        if state.is_finished and events:
            self._screen.root.focus()  # What holds the focus is about to be put away.
        for name in ("rack", "tools"):
            root.part(name).show(not state.is_finished)
        for event in events:
            self._give_feedback(state, event)

    def on_tile(self, tile: Element) -> None:
        self._play(tile_row.tap_on(tile))

    def on_key(self, key: Key) -> bool:
        move = KEYS.get(key.name) or tile_row.move_for(key)
        if move is None or self._is_finished:
            return False
        if not (key.repeat and key.name in KEYS):
            self._play(move)
        return True

    def do_hint(self, _: Element) -> None:
        self._play(Press.HINT)

    def do_shuffle(self, _: Element) -> None:
        self._play(Press.SHUFFLE)

    def do_clear(self, _: Element) -> None:
        self._play(Clear())

    def do_skip(self, _: Element) -> None:
        """A slip of the thumb must not lose the day's only crown."""
        if self._ends_daily:
            dialog.ask(self._screen, "Give up the punchline?", wording.GIVING_UP, confirm="Give up")
        else:
            self._play(Press.GIVE_UP)

    def do_confirm(self, _: Element) -> None:
        self._play(Press.GIVE_UP)

    def _group_into_words(self, state: Punchline) -> None:
        """The row wraps between the answer's words, and shows its hyphens."""
        slots, answer = iter(self._tiles.slots), self._tiles.answer
        joints = [sign for sign in state.riddle.answer if not sign.isalpha()]
        for word, joint in zip(state.riddle.words, [*joints, " "], strict=True):
            group = dom.create("span", "hyphened" if joint == "-" else "")
            group.append(*(next(slots) for _ in word))
            answer.append(group)
        answer.set_style("--longest", max(map(len, state.riddle.words)))

    def _give_feedback(self, state: Punchline, event: Event) -> None:
        sound = self._screen.app.sound
        if event in CUES:
            sound.play(CUES[event])
        if event in BUZZES:
            sound.vibrate(BUZZES[event])
        if event is Event.SOLVED:
            effects.confetti(self._screen)
        announce(_spoken(state, event))


def _spoken(state: Punchline, event: Event) -> str:
    match event:
        case Event.SHUFFLED:
            return describe_rack(state.tiles)
        case Event.WRONG:
            return wording.verdict(state)
        case Event.SOLVED | Event.SHOWN:
            return f"{state.riddle.answer.capitalize()}. {wording.verdict(state)}"
    return describe_row(state.tiles)
