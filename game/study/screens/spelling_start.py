"""A spelling test or its practice opens on one large Start, and for a teacher, ways to send it."""

from game.browser import clock, speech, window
from game.browser.dom import Element
from game.core.lists.wordlists import link_code
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.study.rules import planning
from game.study.rules.hand_ins import HAND_INS
from game.study.rules.occasions import SpellingPaper
from game.study.rules.purposes import MODES
from game.study.screens.qr import show_qr
from game.study.screens.sitting import SittingScreen
from game.study.screens.spelling_result import SpellingResult
from game.study.screens.start import sit
from game.ui.app import App
from game.ui.parts.forms import chosen
from game.ui.parts.sharing import share
from game.ui.screen import ENTER_STARTS, Screen
from game.ui.widgets import counted

BY_EAR = "Turn your volume up. Listen to each word, and type it."
BY_EYE = "This browser has no voice, so each word is shown and then covered."


class SpellingStart(Screen):
    template = "test-start"
    title = "Spelling test"
    shortcuts = ENTER_STARTS

    def __init__(self, app: App, paper: SpellingPaper) -> None:
        super().__init__(app)
        self._paper, self._list = paper, paper.word_list
        self._words = [entry.word for entry in self._list.without_twins]

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        paper = SpellingPaper.at(route, app.profile, app.meanings)
        if (runner := paper.open(route)) and not runner.state.is_finished:
            return SittingScreen(app, runner, paper.library)
        if runner and runner.state.first_tries:
            return SpellingResult(app, runner, paper)
        return cls(app, paper)

    def enter(self) -> None:
        root, query = self.root, self._paper.route.query
        kind, is_own = MODES[self._paper.purpose].title, "list" not in query
        root.fill(name=self._list.name, kind=kind, size=counted(len(self._words), "word"))
        root.part("teacher").show(is_own)
        root.part("back").show(is_own)
        root.part("home").show(not is_own)
        if is_own:
            root.part("back").set_attribute("href", f"#/lists/view?id={query['id']}")
            root.part("results").set_attribute("href", f"#/lists/results?id={query['id']}")
        self.on_storage()
        self.spawn(self._prepare())

    def on_storage(self) -> None:
        held = self.app.store.read(HAND_INS).values()
        handed_in = [each for each in held if each.paper == self._paper.name]
        text, route = self._paper.loose_end() or ("", self._paper.route)
        self.root.fill(handed_in=f" ({len(handed_in)})" if handed_in else "", last=text)
        self.root.part("last").set_attribute("href", route.fragment)
        self.root.part("last").show(bool(text))

    def do_start(self, _: Element) -> None:
        sitting = planning.by_ear(self._words, clock.fresh_seed(), self._paper.purpose)
        sit(self, self._paper.attempt(sitting.seed), sitting)

    def do_share(self, _: Element) -> None:
        if link := self._link():
            share(self, link)

    def do_show_qr(self, _: Element) -> None:
        if link := self._link():
            show_qr(self, link, self._list.name, "Point a camera at this code to begin.")

    def _link(self) -> str:
        try:
            code = link_code(self._list, self.app.words)
        except LinkError as error:
            self.root.fill(complaint=f"{error} Shorten its meanings, or split the list.")
            return ""
        practice = "&practice" if chosen(self.root, "purpose") == "practice" else ""
        return window.link_to(f"#/lists/test?list={code}{practice}")

    async def _prepare(self) -> None:
        """An iPhone lets a page begin to speak only within a tap, so Start must not wait."""
        speech.has_voice()  # Some browsers list their voices only a while after they are asked.
        await self._paper.library.gather(self._words)
        self.root.fill(advice=BY_EAR if speech.has_voice() else BY_EYE)
