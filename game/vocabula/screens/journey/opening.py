"""The ways into Journey and the daily page. Each fetches its pages when it is first opened."""

from typing import ClassVar

from game.browser import host
from game.core.play.occasions import Daily, occasion_at
from game.core.play.runner import Runner
from game.core.saves.routes import Route
from game.ui.app import App
from game.ui.screen import Screen
from game.vocabula.rules.journey import daily
from game.vocabula.rules.journey.book import DAYS_FILE, FILE, Book
from game.vocabula.rules.journey.game import open_page
from game.vocabula.rules.journey.pages import CHAPTERS, PAGES
from game.vocabula.screens.journey.addresses import requested
from game.vocabula.screens.journey.book_page import BookPage
from game.vocabula.screens.journey.contents import Contents
from game.vocabula.screens.journey.daily_page import DailyPage
from game.vocabula.screens.journey.daily_result import DailyResult

_fetched: dict[str, Book] = {}


class Opening(Screen):
    template = "vocabula-opening"
    title = "Journey"
    file: ClassVar[str] = FILE

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        page, chapter = requested(route, "page", PAGES[-1]), requested(route, "chapter", CHAPTERS)
        if (book := _fetched.get(cls.file)) is None:
            return cls(app)
        if page is None:
            return Contents(app, book, chapter)
        return BookPage(app, open_page(app.profile, book.page(page)), book)

    def enter(self) -> None:
        self.spawn(self._fetch())

    async def _fetch(self) -> None:
        try:
            _fetched[self.file] = Book.from_json(await host.fetch_data(self.file))
        except (OSError, ValueError):
            self.root.part("waiting").show(False)
            self.root.part("failure").show()
            self.root.control("go").set_attribute("data-to", self.app.router.route.fragment)
        else:
            self.app.router.refresh()


class DailyOpening(Opening):
    """The page has no clock, so it needs no Start. Its attempt begins with the first move."""

    template = "vocabula-page-opening"
    title = "Daily crossword"
    file = DAYS_FILE

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        rules = daily.DailyPages(app.words)
        occasion = occasion_at(route, app.profile, rules)
        assert isinstance(occasion, Daily), "The manifest gives this page to a daily."
        if (book := _fetched.get(cls.file)) is None:
            return cls(app)
        runner, day = occasion.open(route), occasion.day
        if occasion.log.is_finished(day):
            return DailyResult(app, book, day, runner.state if runner else None)
        app.router.rename(occasion.route)
        if runner is None:
            state = daily.deal(book, day, app.words)
            runner = Runner.preview(app.profile, rules, occasion.name, state)
        return DailyPage(app, runner, book)
