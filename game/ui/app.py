"""What every screen can reach, and the few actions that work on all of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.browser import clock, dom, host, storage, window
from game.browser.dom import Element
from game.core.learning.lexicon import Lexicon, Source
from game.core.saves.settings import SETTINGS, TAUGHT, Settings
from game.core.saves.store import Backend, Store
from game.core.words import Words
from game.ui import dialog
from game.ui.game import Game
from game.ui.meanings import Meanings
from game.ui.notices import Notices
from game.ui.router import Opener, Router
from game.ui.screen import PlayScreen, Screen
from game.ui.sound import Sound


class App:
    def __init__(
        self, backend: Backend, words: Words, games: tuple[Game, ...], routes: Mapping[str, Opener]
    ) -> None:
        self.words = words
        self.games = games
        self.notices = Notices()
        self.store = Store(backend, self.notices.report)
        self.lexicon = Lexicon(self.store)
        self.meanings = Meanings(words)
        self.sound = Sound(self.store)
        self.router = Router(self, routes)
        self._update_is_waiting = False

    @property
    def settings(self) -> Settings:
        return self.store.read(SETTINGS)

    def change_settings(self, **changes: Any) -> None:
        self.store.update(SETTINGS, lambda settings: replace(settings, **changes))
        self.apply_settings()

    def apply_settings(self) -> None:
        settings, page = self.settings, dom.page()
        follows_system = settings.motion == "system" and window.prefers_reduced_motion()
        is_calm = follows_system or settings.motion == "reduced"
        page.set_attribute("data-motion", "reduced" if is_calm else "full")
        page.set_attribute("data-contrast", "high" if settings.high_contrast else None)
        for toggle in page.find_all('[data-action="mute"]'):
            toggle.set_attribute("aria-pressed", "false" if settings.sound else "true")

    def learn(self, word: str, source: Source, *, shaky: bool = False, meaning: str = "") -> None:
        self.lexicon.learn(word, source, clock.now(), shaky=shaky, meaning=meaning)
        storage.ask_to_persist()

    def dress(self, screen: Screen) -> None:
        """Brings what any screen may hold up to date, as it comes on stage."""
        self.apply_settings()
        self.notices.clear_passing()
        for card in screen.root.find_all("[data-teaches]"):
            card.show(card.attribute("data-teaches") not in self.store.read(TAUGHT))
        self._offer_update(screen)

    def mark_taught(self, game: str) -> None:
        self.store.update(TAUGHT, lambda taught: taught if game in taught else (*taught, game))

    def on_update(self) -> None:
        self._update_is_waiting = True
        self._offer_update(self.router.screen)

    def _offer_update(self, screen: Screen) -> None:
        if self._update_is_waiting and not isinstance(screen, PlayScreen):
            self.notices.tell("A new version of Inkhoard is ready.", update="Update")

    def do_mute(self, _: Element) -> None:
        self.change_settings(sound=not self.settings.sound)

    def do_help(self, control: Element) -> None:
        dialog.show(self.router.screen, control.attribute("data-dialog"))

    def do_got_it(self, control: Element) -> None:
        if card := control.closest("[data-teaches]"):
            self.mark_taught(card.attribute("data-teaches"))
            card.show(False)
            self.router.screen.root.focus()

    def do_go(self, control: Element) -> None:
        """Like a link, but it also reopens the address that is already showing."""
        self.router.go(control.attribute("data-to"))

    def do_home(self, _: Element) -> None:
        self.router.go("#/")

    def do_reload(self, _: Element) -> None:
        window.reload()

    def do_update(self, _: Element) -> None:
        host.apply_update()

    def do_dismiss(self, control: Element) -> None:
        self.notices.dismiss(control)
        self.router.screen.root.focus()

    def do_export(self, _: Element) -> None:
        from game.ui import exports  # kept off the way to the first screen

        exports.download_everything(self.store, self.games)

    def do_download_damaged(self, _: Element) -> None:
        from game.ui import exports

        exports.download_damaged(self.store)
