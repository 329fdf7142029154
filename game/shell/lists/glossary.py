"""A list's words beside their meanings."""

import asyncio

from game.browser import dom
from game.browser.dom import Element
from game.core.lists.entries import ListWord
from game.ui.screen import Screen

FIRST_ROWS = 200  # The rest are drawn on request, as there may be thousands.


class Glossary:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._entries: tuple[ListWord, ...] = ()
        self._explaining: asyncio.Future[None] | None = None
        screen.helpers.append(self)

    def show(self, entries: tuple[ListWord, ...], limit: int = FIRST_ROWS) -> None:
        self._entries, root = entries, self._screen.root
        cells: list[Element] = []
        unexplained = {}
        for entry in entries[:limit]:
            meaning = dom.create("span", "" if entry.meaning else "ours", entry.meaning)
            cells += dom.create("dt", text=entry.written), dom.create("dd")
            cells[-1].append(meaning)
            if entry.example:
                cells[-1].append(dom.create("q", text=entry.example))
            if not entry.meaning:
                unexplained[entry.word] = meaning
        root.part("glossary").set_children(*cells)
        root.part("ours").show(bool(unexplained))
        root.control("show-all-words").show(len(entries) > limit)
        root.control("show-all-words").set_text(f"Show all {len(entries):,} words")
        if self._explaining:
            self._explaining.cancel()
        self._explaining = self._screen.spawn(self._screen.app.meanings.show_each(unexplained))

    def do_show_all_words(self, _: Element) -> None:
        self.show(self._entries, len(self._entries))
