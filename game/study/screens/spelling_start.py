"""The door to a spelling test or its practice: one large Start, and for a teacher, ways to send it.

Each attempt is saved apart and named in the address, so the link alone always begins afresh.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from game.browser import clock, speech, window
from game.browser.dom import Element
from game.core.lists.wordlists import MOST_WORDS_IN_LINK, find_list, link_code
from game.core.play.addresses import plain_route
from game.core.play.runner import Runner
from game.core.saves.keys import fingerprint
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.study.rules import planning
from game.study.rules.cards import Cards
from game.study.rules.game import Spelling
from game.study.rules.hand_ins import HAND_INS, paper_of
from game.study.rules.sitting import Sitting
from game.study.screens.gathering import Library
from game.study.screens.qr import show_qr
from game.study.screens.spelling_result import SpellingResult
from game.study.screens.start import SittingStart
from game.ui.app import App
from game.ui.parts.sharing import share
from game.ui.screen import Screen
from game.ui.widgets import chosen, counted

TOO_LONG = f"A spelling test holds at most {MOST_WORDS_IN_LINK} words. Split this list first."
BY_EAR = "Turn your volume up. Listen to each word, and type it."
BY_EYE = "This browser has no voice, so each word is shown and then covered."


class SpellingStart(SittingStart):
    template = "test-start"
    title = "Spelling test"
    rules_class = Spelling

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self._list = find_list(route.query, app.store, app.words)
        if len(self._list.words) > MOST_WORDS_IN_LINK:
            raise LinkError(TOO_LONG)
        self._paper = paper_of(self._list)
        self._is_test = "practice" not in route.query
        self._cards: Cards = {}
        self._waiting: asyncio.Future[None] | None = None
        self.library = Library(app, self._list, is_dictated=True)

    def or_saved(self) -> Screen:
        """An attempt at a list that has been changed since is no attempt at this one."""
        wanted = self.route.query.get("saved", "")
        return super().or_saved() if wanted in map(fingerprint, self._attempts()) else self

    def results_class(self, app: App, ended: Sitting) -> Screen:
        runner = Runner.open(app.profile, self.rules, self._name_for(ended.seed))
        if runner is None or not ended.first_tries:
            return self
        return SpellingResult(app, runner, self._list, self.practise)

    def enter(self) -> None:
        root, is_own = self.root, "list" not in self.route.query
        kind = "Spelling test" if self._is_test else "Spelling practice"
        root.fill(name=self._list.name, kind=kind, size=counted(len(self._list.words), "word"))
        root.part("teacher").show(is_own)
        root.part("back").show(is_own)
        root.part("home").show(not is_own)
        if is_own:
            query = f"id={self.route.query['id']}"
            root.part("back").set_attribute("href", f"#/lists/view?{query}")
            root.part("results").set_attribute("href", f"#/lists/results?{query}")
        self.on_storage()
        self.spawn(self._prepare())

    def on_storage(self) -> None:
        handed_in = sum(
            each.paper == self._paper for each in self.app.store.read(HAND_INS).values()
        )
        self.root.fill(handed_in=f" ({handed_in})" * bool(handed_in))
        self._offer_last_attempt()

    def do_start(self, _: Element) -> None:
        self._set_out([entry.word for entry in self._list.words], is_test=self._is_test)

    def practise(self, words: Sequence[str], after: str) -> None:
        """Practice that follows a test leads back to it, so that it can still be handed in."""
        self.app.router.go(plain_route(self.route).fragment)
        if isinstance(screen := self.app.router.screen, SpellingStart):
            screen._set_out(words, is_test=False, after=after)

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
        practice = "&practice" * (chosen(self.root, "purpose") == "practice")
        return window.link_to(f"#/lists/test?list={code}{practice}")

    async def _prepare(self) -> None:
        """An iPhone lets a page begin to speak only within a tap, so Start must not wait."""
        speech.has_voice()  # Some browsers list their voices only a while after they are asked.
        self._cards = await self.library.cards(entry.word for entry in self._list.words)
        self.root.fill(advice=BY_EAR if speech.has_voice() else BY_EYE)

    def _set_out(self, words: Sequence[str], *, is_test: bool, after: str = "") -> None:
        async def once_prepared() -> None:
            await self._prepare()
            self._set_out(words, is_test=is_test, after=after)

        if not self._cards:
            self._waiting = self._waiting or self.spawn(once_prepared())
            return
        sitting = planning.by_ear(words, clock.fresh_seed(), is_test=is_test)
        self.occasion = replace(self.occasion, name=self._name_for(sitting.seed))
        self.begin_with(replace(sitting, course=after), self._cards)
        self.app.router.rename(self._route_to(self.name))

    def _offer_last_attempt(self) -> None:
        """One that was left unfinished, or that has yet to be handed in."""
        link = self.root.part("last")
        attempts = self._attempts().items()
        name, last = next(
            (each for each in reversed(attempts) if (each[1].purpose == "test") == self._is_test),
            ("", None),
        )
        is_open = last is not None and not last.is_finished
        link.show(is_open or (last is not None and self._is_test and not last.pupil))
        route = self._route_to(name)
        link.set_attribute("href", (route if is_open else route.with_query(sealed="")).fragment)
        link.set_text(
            f"Carry on from word {last.index + 1}" if last and is_open else "Hand in the last test"
        )

    def _attempts(self) -> dict[str, Sitting]:
        saved = self.rules.saved.all(self.app.store)
        return {name: each for name, each in saved.items() if name.startswith(f"{self._paper} ")}

    def _name_for(self, seed: int) -> str:
        return f"{self._paper} {seed:x}"

    def _route_to(self, name: str) -> Route:
        return plain_route(self.route).with_query(saved=fingerprint(name))
