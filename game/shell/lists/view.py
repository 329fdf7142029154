"""One list, from this device or from a link, and all that can be done with it."""

from game.browser import clock, window
from game.browser.dom import Element
from game.core.lists.wordlists import LISTS, WordList, drop_list, keep_list, link_code
from game.core.saves.links import LinkError
from game.shell.lists.glossary import show_glossary
from game.ui import dialog, effects
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.sharing import share
from game.ui.widgets import counted


class ListView(Screen):
    """A list from a link has no `key`, and is stored only if the player asks."""

    template = "list-view"
    title = "Word list"

    def __init__(self, app: App, word_list: WordList, key: str, query: str) -> None:
        super().__init__(app)
        self._list = word_list
        self._key = key
        self._query = query

    def enter(self) -> None:
        size = counted(len(self._list.words), "word")
        self.root.fill(name=self._list.name, about=size if self._key else f"{size}, sent to you")
        for link in self.root.find_all("[data-opens]"):
            link.set_attribute("href", f"{link.attribute('data-opens')}?{self._query}")
        for control in self.root.find_all("[data-for]"):
            control.show(control.attribute("data-for") == ("own" if self._key else "sent"))
        # Whoever is sent a list may want to play it unseen.
        self.root.find("details").set_attribute("open", "" if self._key else None)
        show_glossary(self, self._list.words)

    def on_storage(self) -> None:
        if self._key and self.app.store.read(LISTS).get(self._key) != self._list:
            self.app.router.refresh()

    def do_share(self, _: Element) -> None:
        try:
            code = link_code(self._list, self.app.words)
        except LinkError as error:
            self.root.fill(complaint=f"{error} Split the list, or print it instead.")
        else:
            share(self, window.link_to(f"#/lists/view?list={code}"))

    def do_keep(self, _: Element) -> None:
        same = (key for key, each in self.app.store.read(LISTS).items() if each == self._list)
        key = next(same, f"{clock.fresh_seed():x}")
        keep_list(self.app.store, key, self._list)
        self.app.router.go(f"#/lists/view?id={key}")
        effects.toast("Saved to your lists")

    def do_delete(self, _: Element) -> None:
        text = "Words that you have played stay in your lexicon."
        dialog.ask(self, f"Delete “{self._list.name}”?", text, confirm="Delete")

    def do_confirm(self, _: Element) -> None:
        drop_list(self.app.store, self._key)
        window.set_fragment("#/lists", replace=True)
        self.app.router.refresh()
