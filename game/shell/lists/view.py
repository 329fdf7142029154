"""One list, from this device or from a link, and all that can be done with it."""

from game.browser import clock, window
from game.browser.dom import Element
from game.core.lists.wordlists import LISTS, drop_list, keep_list, left_out_note, link_code
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.shell.lists.glossary import Glossary
from game.shell.lists.screen import ListScreen
from game.ui.parts import dialog, effects
from game.ui.parts.sharing import share
from game.ui.widgets import counted

NOT_SAVED = "This list is not saved: it could not be stored, and lasts only until you leave."


class ListView(ListScreen):
    """A list from a link is stored only if the player asks."""

    template = "list-view"
    title = "Word list"

    def enter(self) -> None:
        size = counted(len(self.list.words), "word")
        self.root.fill(name=self.list.name, about=size if self.list_id else f"{size}, sent to you")
        for link in self.root.find_all("[data-opens]"):
            link.set_attribute("href", f"{link.attribute('data-opens')}?{self.query}")
        for control in self.root.find_all("[data-for]"):
            control.show(control.attribute("data-for") == ("own" if self.list_id else "sent"))
        # Whoever is sent a list may want to play it unseen.
        self.root.find("details").set_attribute("open", "" if self.list_id else None)
        Glossary(self).show(self.list.words)
        self._draw_ways()
        self.on_storage()

    def on_storage(self) -> None:
        if self.list_id and self.app.store.read(LISTS).get(self.list_id) != self.list:
            self.app.router.refresh()
        else:
            is_saved = not self.list_id or self.app.store.is_saved(LISTS, self.list_id)
            self.root.fill(complaint="" if is_saved else NOT_SAVED)

    def do_share(self, _: Element) -> None:
        try:
            code = link_code(self.list, self.app.words)
        except LinkError as error:
            self.root.fill(complaint=f"{error} Split the list, or print it instead.")
        else:
            share(self, window.link_to(f"#/lists/view?list={code}"))

    def do_keep(self, _: Element) -> None:
        list_id = keep_list(self.app.store, f"{clock.fresh_seed():x}", self.list)
        self.app.router.go(f"#/lists/view?id={list_id}")
        if self.app.store.is_saved(LISTS, list_id):
            effects.toast("Saved to your lists")

    def do_delete(self, _: Element) -> None:
        text = "Words that you have played stay in your lexicon."
        dialog.ask(self, f"Delete “{self.list.name}”?", text, confirm="Delete")

    def do_confirm(self, _: Element) -> None:
        drop_list(self.app.store, self.list_id)
        self.app.lexicon.drop_meanings_of(self.list)
        self.app.router.replace(Route("/lists", {}))

    def _draw_ways(self) -> None:
        """The first way that suits the list is the large one."""
        playable = len(self.list.playable)
        for link in self.root.find_all("[data-needs-tiles]"):
            link.show(playable > 0)
        if first := self.root.part("ways").query("a:not([hidden])"):
            first.set_class("first-way")
        self.root.fill(left_out=left_out_note(self.list))
