"""How a daily page went."""

from game.browser import dom
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.dailies.story import story
from game.ui.app import App
from game.ui.dailies import daily
from game.ui.parts.announcer import announce
from game.ui.parts.sharing import share
from game.ui.screen import Screen
from game.ui.widgets import show_stats
from game.ui.words.word_list import WordLine, show_word_lines
from game.vocabula.manifest import DAILY_PAGE
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.daily import sign_for, signs, summary
from game.vocabula.rules.journey.puzzle import Puzzle
from game.vocabula.screens.journey.grid import Cells


class DailyResult(Screen):
    template = "vocabula-page-result"
    title = "Daily crossword"

    def __init__(self, app: App, book: Book, day: int, state: Puzzle | None) -> None:
        """Only the latest pages are kept, so an old day may have nothing but its score."""
        super().__init__(app)
        self._book, self._day, self._state = book, day, state
        attempt = DailyLog(app.store, DAILY_PAGE.name).get(day)
        self._score = (attempt and attempt.score) or 0

    def enter(self) -> None:
        root, state = self.root, self._state
        root.fill(praise=wording.daily_praise(self._score), day=daily.day_title(self._day))
        show_stats(root, score=self._score)
        daily.show_panel(self, DAILY_PAGE.name, self._day)
        daily.lead_on(self.app, DAILY_PAGE.name, root.part("onward"))
        page = state.page if state else self._book.page_on(self._day)
        Cells(root, page).draw(state.inked if state else page.letters, page.letters)
        if state:
            self._show_words(state)
        announce(f"Page finished. {self._score} points. {root.part('story').text}")

    def on_new_day(self) -> None:
        self.app.router.refresh()

    def do_share(self, _: Element) -> None:
        text = summary(self._day, self._score, self._state)
        share(self, daily.with_link(self.app, text, DAILY_PAGE.name, self._day))

    def _show_words(self, state: Puzzle) -> None:
        words = state.page.words
        self.root.fill(story=story(signs(state)))
        lines = [WordLine(it, it in state.found, sign_for(it, state).word.title()) for it in words]
        show_word_lines(self, "vocabula", lines)
        for word, line in zip(words, self.root.find_all(".word-line"), strict=True):
            line.append(dom.create("p", "sketch-aside sketch-clue", self._book.clues[word]))
        self.root.part("words").show()
