"""Study's front door shows one course with what is waiting in it, and a shelf of the others."""

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import from_now
from game.core.learning import courses
from game.core.learning.courses import COURSES, LEXICON
from game.core.learning.progress import StudyProgress, Workload
from game.core.lists.languages import language_of, set_language
from game.core.lists.wordlists import LISTS, WordList, find_list, keep_list
from game.core.saves.routes import Route
from game.core.words.deck_text import Unit
from game.core.words.decks import DECKS
from game.study.rules.occasions import CourseStudy, progress_of, requested_course
from game.study.screens.mastery import draw_mastery, draw_shares
from game.study.screens.results import Results
from game.study.screens.sitting import SittingScreen
from game.study.screens.start import study
from game.ui.app import App
from game.ui.screen import ENTER_STARTS, Screen
from game.ui.widgets import counted, show_stats
from game.ui.words.language import LanguageOffer


class Desk(Screen):
    template = "study"
    title = "Study"
    shortcuts = ENTER_STARTS

    def __init__(self, app: App, course: CourseStudy, progress: StudyProgress) -> None:
        super().__init__(app)
        self._course, self._progress = course, progress
        self._units: list[Unit] = []
        self._offer = LanguageOffer(self)

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        if "list" in route.query:
            return SharedList(app, find_list(route.query, app.store, app.words))
        progress = progress_of(app.profile)
        course = CourseStudy.named(requested_course(route, progress), app.profile, app.meanings)
        runner = course.open(route)
        if runner is None or (runner.state.is_finished and not runner.state.first_tries):
            return cls(app, course, progress)
        # `#/study` alone may mean another course after a reload, so a sitting names its own.
        app.router.rename(route.with_query(**course.route.query))
        if runner.state.is_finished:
            return Results(app, runner.state, progress)
        return SittingScreen(app, runner, course.library)

    def enter(self) -> None:
        self._draw()
        self._draw_shelf()
        self.spawn(self._load_ahead())

    def on_storage(self) -> None:
        self._progress = progress_of(self.app.profile)
        if self._progress.title(self._course.name):
            self._draw()
            self._draw_shelf()
        else:
            self.app.router.go("#/study")

    on_shown = on_new_day = on_storage

    def on_input(self, field: Element) -> None:
        courses.set_pace(self.app.store, self._course.name, int(field.value))
        self._draw()

    def do_start(self, _: Element) -> None:
        study(self, self._course)

    def do_practise(self, _: Element) -> None:
        study(self, self._course, is_early=True)

    async def _load_ahead(self) -> None:
        deck = courses.deck_of(self._course.name)
        if deck and await self._course.library.load_own_deck():
            self._units = (await self.app.meanings.deck_text(deck)).units
            self._draw_unit()

    def _draw_unit(self) -> None:
        """The unit shown is the first that has a word yet to be taught."""
        taught = set(map(self.app.words.deck_spelling, self._progress.taught(self._course.name)))
        labels = (
            f"Unit {number} · {unit.level} · {unit.title}"
            for number, unit in enumerate(self._units, start=1)
            if not taught.issuperset(unit.words)
        )
        self.root.fill(unit=next(labels, ""))

    def _draw(self) -> None:
        root, progress, course = self.root, self._progress, self._course.name
        work, taught = progress.workload(course), progress.taught(course)
        has_work = bool(work.due or work.new)
        root.part("course").set_attribute("data-deck", courses.deck_of(course) or "own")
        root.fill(name=progress.title(course), audience=self._audience(course))
        draw_mastery(root, progress.mastery(course))
        self._draw_unit()
        self._offer.draw()
        show_stats(root, due=len(work.due), fresh=len(work.new))
        root.part("waiting").show(has_work)
        root.fill(about="" if has_work else self._why_nothing_waits(work))
        root.control("start").show(has_work or bool(taught))
        root.control("start").set_text("Start" if has_work else "Practise early")
        root.control("practise").show(has_work and bool(taught))
        root.find("select").value = str(work.per_day)
        query = self._course.query_for_games(progress)
        root.part("games").show(bool(query))
        for link in root.find_all("[data-opens]"):
            link.set_attribute("href", f"{link.attribute('data-opens')}?{query}")

    def _why_nothing_waits(self, work: Workload) -> str:
        if taught := self._progress.taught(work.course):
            wait = min(record.wait_as_of(self._progress.now) for record in taught.values())
            return f"Done for now. Your next word is due {from_now(wait)}."
        if work.per_day:
            return "Rarer words that you meet in the games will gather here."
        return "Choose how many new words to learn each day."

    def _draw_shelf(self) -> None:
        own = [f"id={list_id}" for list_id in self.app.store.read(LISTS)]
        names = [*(f"deck={deck}" for deck in DECKS), *own, LEXICON]
        self.root.part("shelf").set_children(*map(self._box, names))

    def _box(self, course: str) -> Element:
        box, progress = dom.clone("study-box"), self._progress
        link = box.find("a")
        link.set_attribute("href", f"#/study?{course}")
        link.set_attribute("data-deck", courses.deck_of(course) or "own")
        link.set_attribute("aria-current", "true" if course == self._course.name else None)
        work, is_begun = progress.workload(course), course in self.app.store.read(COURSES)
        news = str(work if is_begun else work._replace(new=[]))
        news = "Carry on" if work.is_under_way else news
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
    """A list from a link is stored only once the learner asks."""

    template = "study-shared"
    title = "Study"

    def __init__(self, app: App, shared: WordList) -> None:
        super().__init__(app)
        self._shared = shared

    def enter(self) -> None:
        self.root.fill(name=self._shared.name, about=counted(len(self._shared.words), "word"))

    def do_start(self, _: Element) -> None:
        list_id = keep_list(self.app.store, f"{clock.fresh_seed():x}", self._shared)
        set_language(
            self.app.store, list_id, language_of(self.app.router.route.query, self.app.store)
        )
        course = CourseStudy.named(f"id={list_id}", self.app.profile, self.app.meanings)
        self.app.router.rename(course.route)
        study(self, course)
