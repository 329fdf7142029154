"""A finished round lists its words with their meanings. One tap keeps a missed one."""

from typing import NamedTuple

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.learning.lexicon import Source
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.widgets import fit_word
from game.ui.words.word_card import Showing, show_word_card


class WordLine(NamedTuple):
    word: str
    solved: bool
    note: str  # "+18", "Skipped"
    meaning: str = ""  # from an own list or a service; otherwise it is looked up
    built: str = ""  # another word of the same letters, which the player made instead


class Keeper:
    """This helper works a screen's "Add to lexicon" buttons."""

    def __init__(self, screen: Screen, source: Source) -> None:
        self._screen = screen
        self._source = source
        self._meanings: dict[str, str] = {}
        screen.helpers.append(self)

    def offer(self, button: Element, word: str, meaning: str, *, solved: bool) -> None:
        if solved or word in self._screen.app.lexicon:
            button.remove()
        else:
            self._meanings[word] = meaning
            button.value = word
            button.set_attribute("aria-label", f"Add to lexicon: {word}")

    def do_keep(self, control: Element) -> None:
        word = control.value
        self._screen.app.lexicon.keep(word, self._source, clock.now(), meaning=self._meanings[word])
        control.set_text("Added")
        control.set_attribute("aria-label", f"Added: {word}")
        control.enable(False)
        announce(f"{word} is in your lexicon.")


def show_built(screen: Screen, root: Element, word: str, built: str) -> None:
    """A player who made another word of the same letters is told what that one means."""
    if built and built != word:
        root.part("also").show()
        root.fill(built=built)
        screen.spawn(screen.app.meanings.show(built, root.part("built-meaning")))


def show_word_lines(screen: Screen, source: Source, lines: list[WordLine], deck: str = "") -> None:
    """The words of a deck are shown in the senses that it teaches, and in the chosen spelling."""
    keeper, rows = Keeper(screen, source), []
    for word, solved, note, meaning, built in lines:
        verdict = "Solved:" if solved else "Missed:"
        shown = screen.app.words.spelled(word, screen.app.settings.spelling) if deck else word
        row = dom.clone("word-line", word=shown, note=note, verdict=verdict)
        fit_word(row.part("word"))
        row.set_class("solved" if solved else "missed")
        place = row.part("word-card")
        show_word_card(screen, place, shown, meaning, showing=Showing.MEANING, deck=deck)
        show_built(screen, row, word, built)
        keeper.offer(row.control("keep"), word, meaning, solved=solved and built in ("", word))
        rows.append(row)
    screen.root.part("words").set_children(*rows)
