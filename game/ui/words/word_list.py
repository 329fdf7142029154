"""A finished round lists its words with their meanings. One tap keeps a missed one."""

from typing import NamedTuple

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.learning.lexicon import Source
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.words.word_card import Showing, show_word_card


class WordLine(NamedTuple):
    word: str
    solved: bool
    note: str  # "+18", "Skipped"
    meaning: str = ""  # from an own list or a service; otherwise it is looked up
    built: str = ""  # another word of the same letters, which the player made instead


def keep_word(screen: Screen, control: Element, source: Source, meaning: str = "") -> None:
    """A `keep` button adds the word that is its value to the lexicon."""
    word = control.value
    screen.app.lexicon.keep(word, source, clock.now(), meaning=meaning)
    control.set_text("Added")
    control.set_attribute("aria-label", f"Added: {word}")
    control.enable(False)
    announce(f"{word} is in your lexicon.")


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
        keep_word(self._screen, control, self._source, self._meanings[control.value])


class WordLines:
    def __init__(self, screen: Screen, source: Source, lines: list[WordLine]) -> None:
        self._screen = screen
        self._keeper = Keeper(screen, source)
        screen.root.part("words").set_children(*map(self._row, lines))

    def _row(self, line: WordLine) -> Element:
        row = dom.clone("word-line")
        row.set_class("solved" if line.solved else "missed")
        row.fill(word=line.word, note=line.note, verdict="Solved:" if line.solved else "Missed:")
        place = row.part("word-card")
        show_word_card(self._screen, place, line.word, line.meaning, showing=Showing.MEANING)
        if line.built and line.built != line.word:
            row.part("also").show()
            row.fill(built=line.built)
            self._screen.spawn(
                self._screen.app.meanings.show(line.built, row.part("built-meaning"))
            )
        self._keeper.offer(row.control("keep"), line.word, line.meaning, solved=line.solved)
        return row
