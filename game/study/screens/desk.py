"""Study's front door: one course with what is waiting in it, and a shelf of the others."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import from_now
from game.core.learning import courses
from game.core.learning.courses import COURSES, LEXICON, Waiting
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import LISTS, WordList, find_list, keep_list, link_code
from game.core.play.addresses import plain_route
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.core.words.decks import DECKS
from game.study.rules import planning
from game.study.rules.game import Study
from game.study.rules.questions import FOR_MEANING, FOR_SPELLING
from game.study.rules.sitting import Sitting
from game.study.screens.gathering import Library
from game.study.screens.mastery import draw_mastery, draw_shares
from game.study.screens.results import Results
from game.study.screens.start import SittingStart
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted
from game.ui.words import reviews

WORDS_TO_PLAY = 20
NOT_LOADED = "This deck could not be loaded. It will be here once you are back online."


class Desk(SittingStart):
    template = "study"
    title = "Study"
    rules_class = Study

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self._progress = reviews.progress(app)
        self._is_gathering = False
        self._choose(self._requested())

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        """A list from a link is stored only once the learner asks."""
        if "list" in route.query:
            shared = find_list(route.query, app.store, app.words)
            return SharedList(app, shared)
        return super().open(app, route)

    def results_class(self, app: App, ended: Sitting) -> Screen:
        return Results(app, ended, self._progress) if ended.first_tries else self

    def enter(self) -> None:
        self._draw()
        self._draw_shelf()
        if deck := courses.deck_of(self.name):
            self.spawn(self._prepare(deck))

    def on_storage(self) -> None:
        self._progress = reviews.progress(self.app)
        if self._progress.title(self.name):
            self._draw()
            self._draw_shelf()
        else:
            self.app.router.go("#/study")

    def on_shown(self) -> None:
        self.on_storage()

    def on_new_day(self) -> None:
        self.on_storage()

    def on_input(self, field: Element) -> None:
        courses.set_pace(self.app.store, self.name, int(field.value))
        self._draw()

    def do_start(self, control: Element) -> None:
        self._progress = progress = reviews.progress(self.app)
        waiting = progress.waiting(self.name)
        if waiting.due or waiting.new:
            self._set_out(
                planning.study(waiting, progress.records, self._ladder, clock.fresh_seed())
            )
        else:
            self.do_practise(control)

    def do_practise(self, _: Element) -> None:
        records = self._progress.records
        taught = {word: records[word] for word in self._taught()}
        if taught:
            self._set_out(planning.early(taught, self._ladder, clock.fresh_seed()))

    def _requested(self) -> str:
        query = self.route.query
        names = [f"{key}={query[key]}" for key in ("deck", "id") if key in query]
        if names and not self._progress.title(names[0]):
            kind = "deck" if "deck" in query else "word list"
            raise LinkError(f"That {kind} is not on this device.")
        return names[0] if names else self._progress.next_up().course

    def _choose(self, course: str) -> None:
        app, deck = self.app, courses.deck_of(course)
        self.library = Library(app, courses.list_of(course, app.store), [deck] if deck else DECKS)
        self._ladder = FOR_SPELLING if deck == "spelling" else FOR_MEANING
        self.route = self.route.with_query(**Route.parse(f"?{course}").query)
        self.occasion = replace(self.occasion, route=plain_route(self.route), name=course)

    def or_saved(self) -> Screen:
        """`#/study` alone may mean another course after a reload, so a sitting names its own."""
        screen = super().or_saved()
        if screen is not self:
            self.app.router.rename(self.route)
        return screen

    async def _prepare(self, deck: str) -> None:
        with suppress(OSError):
            await self.library.deck(deck)

    def _set_out(self, sitting: Sitting) -> None:
        async def gather_and_begin() -> None:
            try:
                if deck := courses.deck_of(self.name):
                    await self.library.deck(deck)
            except OSError:
                self.app.notices.tell(NOT_LOADED)
                self._is_gathering = False
            else:
                named = replace(sitting, course=self.name, dealt_on=clock.today())
                self.begin_with(named, await self.library.cards(sitting.words))

        if not self._is_gathering:
            self._is_gathering = True
            self.spawn(gather_and_begin())

    def _taught(self) -> list[str]:
        records = self._progress.records
        words = self._progress.words_of(self.name)
        return [word for word in words if word in records and records[word].is_reviewed]

    def _draw(self) -> None:
        root, progress = self.root, self._progress
        waiting, taught = progress.waiting(self.name), self._taught()
        has_work = bool(waiting.due or waiting.new)
        root.part("course").set_attribute("data-deck", courses.deck_of(self.name) or "own")
        root.fill(name=progress.title(self.name), audience=self._audience(self.name))
        draw_mastery(root, progress.mastery(self.name))
        Stat(root, "due").show(len(waiting.due))
        Stat(root, "fresh").show(len(waiting.new))
        root.part("waiting").show(has_work)
        root.fill(about="" if has_work else self._why_nothing_waits(waiting, taught))
        root.control("start").show(has_work or bool(taught))
        root.control("start").set_text("Start" if has_work else "Practise early")
        root.control("practise").show(has_work and bool(taught))
        root.find("select").value = str(waiting.per_day)
        self._offer_games(waiting, taught)

    def _why_nothing_waits(self, waiting: Waiting, taught: list[str]) -> str:
        if taught:
            wait = min(self._progress.records[word].due for word in taught) - clock.now()
            return f"Done for now. Your next word is due {from_now(wait)}."
        if waiting.per_day:
            return "Rarer words that you meet in the games will gather here."
        return "Choose how many new words to learn each day."

    def _offer_games(self, waiting: Waiting, taught: list[str]) -> None:
        """A deck goes to a game as a short list: its least settled words, or else its next."""
        query = self.name if self.name.startswith("id=") else ""
        if courses.deck_of(self.name):
            records = self._progress.records
            shakiest = sorted(taught, key=lambda word: records[word].stability)
            words = dict.fromkeys([*waiting.due, *shakiest, *self._progress.words_of(self.name)])
            entries = (entry for entry in map(ListWord, words) if entry.fits_tiles)
            chosen = WordList(self._progress.title(self.name), (*islice(entries, WORDS_TO_PLAY),))
            query = f"list={link_code(chosen, self.app.words)}"
        self.root.part("games").show(bool(query))
        for link in self.root.find_all("[data-opens]"):
            link.set_attribute("href", f"{link.attribute('data-opens')}?{query}")

    def _draw_shelf(self) -> None:
        own = [f"id={list_id}" for list_id in self.app.store.read(LISTS)]
        names = [*(f"deck={deck}" for deck in DECKS), *own, LEXICON]
        self.root.part("shelf").set_children(*map(self._box, names))

    def _box(self, course: str) -> Element:
        box, progress = dom.clone("study-box"), self._progress
        link = box.find("a")
        link.set_attribute("href", f"#/study?{course}")
        link.set_attribute("data-deck", courses.deck_of(course) or "own")
        link.set_attribute("aria-current", "true" if course == self.name else None)
        waiting, is_begun = progress.waiting(course), course in self.app.store.read(COURSES)
        news = str(waiting if is_begun else waiting._replace(new=[]))
        news = "Carry on" if waiting.is_under_way else news
        box.fill(title=progress.title(course), detail=news or self._audience(course))
        box.set_class("waiting", bool(news))
        draw_shares(link, progress.mastery(course))
        return box

    def _audience(self, course: str) -> str:
        if deck := courses.deck_of(course):
            return DECKS[deck].audience
        if word_list := courses.list_of(course, self.app.store):
            return f"Your list · {counted(len(word_list.words), 'word')}"
        return "From all your games"


class SharedList(Screen):
    template = "study-shared"
    title = "Study"

    def __init__(self, app: App, shared: WordList) -> None:
        super().__init__(app)
        self._shared = shared

    def enter(self) -> None:
        self.root.fill(name=self._shared.name, about=counted(len(self._shared.words), "word"))

    def do_start(self, control: Element) -> None:
        router = self.app.router
        list_id = keep_list(self.app.store, f"{clock.fresh_seed():x}", self._shared)
        router.rename(Route("/study", {"id": list_id}))
        router.refresh()
        if isinstance(router.screen, Desk):
            router.screen.do_start(control)
