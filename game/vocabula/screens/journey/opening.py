"""The way into Journey. The book is fetched here, the first time that it is opened."""

from typing import ClassVar

from game.browser import host
from game.core.saves.routes import Route
from game.ui.app import App
from game.ui.screen import Screen
from game.vocabula.rules.journey.book import FILE, Book
from game.vocabula.rules.journey.game import open_page
from game.vocabula.rules.journey.pages import CHAPTERS, PAGES
from game.vocabula.screens.journey.addresses import requested
from game.vocabula.screens.journey.contents import Contents
from game.vocabula.screens.journey.crossword import Crossword


class Opening(Screen):
    template = "vocabula-opening"
    title = "Journey"
    _book: ClassVar[Book | None] = None

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        page, chapter = requested(route, "page", PAGES[-1]), requested(route, "chapter", CHAPTERS)
        if (book := cls._book) is None:
            return cls(app)
        if page is None:
            return Contents(app, book, chapter)
        return Crossword(app, open_page(app.profile, book.page(page)), book)

    def enter(self) -> None:
        self.spawn(self._fetch())

    async def _fetch(self) -> None:
        try:
            Opening._book = Book.from_json(await host.fetch_data(FILE))
        except (OSError, ValueError):
            self.root.part("waiting").show(False)
            self.root.part("failure").show()
            self.root.control("go").set_attribute("data-to", self.app.router.route.fragment)
        else:
            self.app.router.refresh()
