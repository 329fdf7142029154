"""A list's words beside their meanings."""

import asyncio

from game.browser import dom
from game.browser.dom import Element
from game.core.lists.wordlists import ListWord
from game.ui.screen import Screen


def show_glossary(screen: Screen, words: tuple[ListWord, ...]) -> asyncio.Future[None]:
    """Gives the task that looks up the missing meanings."""
    cells: list[Element] = []
    unexplained = {}
    for word, meaning in words:
        cells += dom.create("dt", text=word), dom.create("dd", "" if meaning else "ours", meaning)
        if not meaning:
            unexplained[word] = cells[-1]
    screen.root.part("glossary").set_children(*cells)
    screen.root.part("ours").show(bool(unexplained))
    return screen.spawn(screen.app.meanings.show_each(unexplained))
