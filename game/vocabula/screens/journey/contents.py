"""The contents: one chapter's pages on a sketched map, and a doodle for every chapter."""

from game.browser import dom
from game.browser.dom import Element
from game.core.saves.routes import Route
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import show_stats
from game.vocabula.rules.journey import wording
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.game import PROGRESS, PUZZLES, page_to_continue
from game.vocabula.rules.journey.pages import CHAPTERS, chapter_of, pages_in
from game.vocabula.rules.journey.progress import CHAPTERS_OPENED, Progress
from game.vocabula.screens.journey.addresses import chapter_address, page_address

SHORTCUTS = {"Enter": "start", "ArrowLeft": "earlier", "ArrowRight": "later"}


class Contents(Screen):
    template = "vocabula-journey"
    title = "Journey"
    shortcuts = SHORTCUTS

    def __init__(self, app: App, book: Book, chapter: int | None) -> None:
        super().__init__(app)
        self._book = book
        self._chapter = chapter or chapter_of(page_to_continue(app.store) or 1)

    @property
    def _progress(self) -> Progress:
        return self.app.store.read(PROGRESS)

    def enter(self) -> None:
        chapters = range(1, CHAPTERS + 1)
        self.root.part("doodles").set_children(*map(self._doodle, chapters))
        finished = sum(map(self._progress.is_chapter_finished, chapters))
        show_stats(self.root, stars=self._progress.stars, ink=self._progress.ink, doodles=finished)
        self.root.fill(chapters=CHAPTERS)
        self._draw_chapter()

    on_storage = enter

    def do_start(self, _: Element) -> None:
        self.app.router.go(page_address(self._page_to_play()))

    def do_earlier(self, _: Element) -> None:
        self._turn_to(self._chapter - 1)

    def do_later(self, _: Element) -> None:
        self._turn_to(self._chapter + 1)

    def do_chapter(self, control: Element) -> None:
        self._turn_to(int(control.value))
        self.root.part("title").focus(scroll=True)

    def _turn_to(self, chapter: int) -> None:
        if 1 <= chapter <= CHAPTERS:
            self._chapter = chapter
            self.app.router.rename(Route.parse(chapter_address(chapter)))
            self._draw_chapter()

    def _page_to_play(self) -> int:
        """The next of the chapter on show, if it has one, and otherwise the next of the book."""
        latest, progress = page_to_continue(self.app.store) or 1, self._progress
        left = [page for page in pages_in(self._chapter) if not progress.is_finished(page)]
        is_elsewhere = chapter_of(latest) != self._chapter
        return left[0] if is_elsewhere and left and progress.is_open(self._chapter) else latest

    def _draw_chapter(self) -> None:
        root, number, progress = self.root, self._chapter, self._progress
        chapter, state = self._book.chapter(number), self._state(number)
        playing = self._page_to_play()
        root.fill(number=f"Chapter {number}", title=chapter.title, start=f"Play page {playing}")
        root.control("earlier").enable(number > 1)
        root.control("later").enable(number < CHAPTERS)
        root.part("map").set_attribute("data-state", state)
        root.part("prize").set_attribute("d", chapter.doodle)
        done = sum(map(progress.is_finished, pages_in(number)))
        keys = " or ".join(map(str, range(max(1, number - CHAPTERS_OPENED), number)))
        notes = {
            "locked": f"Finish chapter {keys} to open this one.",
            "open": f"{done} of {len(pages_in(number))} pages. Finish them to earn the doodle.",
            "finished": "Chapter finished. The doodle is yours!",
        }
        root.fill(note=notes[state])
        puzzles = PUZZLES.unfinished(self.app.store).values()
        begun = {each.page.number for each in puzzles if not each.is_untouched}
        stops = (self._stop(page, playing, page in begun) for page in pages_in(number))
        root.part("pages").set_children(*stops)
        for button in root.find_all('[data-action="chapter"]'):
            button.set_attribute("aria-current", "true" if button.value == str(number) else None)

    def _state(self, chapter: int) -> str:
        if self._progress.is_chapter_finished(chapter):
            return "finished"
        return "open" if self._progress.is_open(chapter) else "locked"

    def _stop(self, page: int, playing: int, is_begun: bool) -> Element:
        stop, stars = dom.clone("journey-stop"), self._progress.record(page).stars
        state = "finished" if stars.finished else "begun" if is_begun else "new"
        is_open = is_begun or self._progress.is_open(self._chapter)
        link = stop.find("a")
        link.set_attribute("href", page_address(page) if is_open else None)
        link.set_attribute("data-state", state)
        link.set_attribute("data-stars", sum(stars))
        link.set_attribute("aria-current", "step" if page == playing else None)
        stop.fill(page=page, about=f"{state}, {wording.star_count(stars)}" if is_open else "locked")
        return stop

    def _doodle(self, number: int) -> Element:
        chapter, state = self._book.chapter(number), self._state(number)
        item = dom.clone("journey-doodle")
        button = item.control("chapter")
        button.value = str(number)
        button.set_attribute("data-state", state)
        button.set_attribute("aria-label", f"Chapter {number}, {chapter.title}: {state}")
        if state == "finished":
            item.find("path").set_attribute("d", chapter.doodle)
        else:
            item.fill(label=number)
        return item
