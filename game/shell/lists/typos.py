"""The likely typos in the editor's list, each with a button that mends it."""

from game.browser import dom
from game.browser.dom import Element
from game.core.lists.entries import ListWord
from game.core.lists.typos import likely_typos, mended
from game.ui.screen import Screen

MOST_SHOWN = 4  # The next ones move up as these are mended.


class Typos:
    def __init__(self, editor: Screen) -> None:
        self._editor = editor
        editor.helpers.append(self)

    def show(self, entries: tuple[ListWord, ...]) -> None:
        typos = [*likely_typos(entries, self._editor.app.words).items()][:MOST_SHOWN]
        self._editor.root.part("typos").set_children(*(_row(*each) for each in typos))

    def do_mend_typo(self, button: Element) -> None:
        field = self._editor.root.find("textarea")
        typo, word = button.attribute("data-typo"), button.part("word").text
        field.value = mended(field.value, typo, word)
        self._editor.root.part("preview").focus()  # The button is about to go.
        self._editor.on_input(field)


def _row(typo: str, word: str) -> Element:
    row = dom.clone("list-typo", typo=typo, word=word)
    row.find("button").set_attribute("data-typo", typo)
    return row
