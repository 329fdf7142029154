"""One list, from this device or from a link, has one main step, and the rest folded away."""

from game.browser import clock, window
from game.browser.dom import Element
from game.core.lists import hand_ins, languages
from game.core.lists.hand_ins import HandIn
from game.core.lists.named import NamedList, earlier_copy, link_route
from game.core.lists.results import results_of
from game.core.lists.wordlists import LISTS, drop_list, keep_list, left_out_note
from game.core.saves.keys import fingerprint
from game.core.saves.links import LinkError, length_warning
from game.core.saves.routes import Route
from game.shell.lists.glossary import Glossary
from game.ui.app import App
from game.ui.parts import dialog, effects, forms
from game.ui.parts.sharing import share
from game.ui.screen import Screen
from game.ui.widgets import counted

NOT_SAVED = "This list is not saved: it could not be stored, and lasts only until you leave."


class ListView(Screen):
    """A list from a link is stored only if the player asks."""

    template = "list-view"
    title = "Word list"

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app)
        self._named = NamedList.at(route, app.store, app.words)
        self._list, self._id = self._named.word_list, self._named.id
        self._copy = "" if self._id else earlier_copy(app.store.read(LISTS), self._list)
        self._results: list[HandIn] = []

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, route)

    def enter(self) -> None:
        root, named = self.root, self._named
        size = counted(len(self._list.words), "word")
        root.fill(name=self._list.name, about=size if self._id else f"{size}, sent to you")
        for link in root.find_all("[data-opens]"):
            link.set_attribute("href", named.route(link.attribute("data-opens")).fragment)
        whose = "own" if self._id else "corrected" if self._copy else "sent"
        for control in root.find_all("[data-for]"):
            control.show(whose in control.attribute("data-for").split())
        if self._copy:
            root.fill(copy=self.app.store.read(LISTS)[self._copy].name, keep="Keep both")
        for link in root.find_all("[data-needs-tiles]"):
            link.show(bool(self._list.playable))
        root.fill(left_out=left_out_note(self._list))
        # A wide screen has room for it all. Whoever is sent a list may want to play it unseen.
        for fold in root.find_all(".list-more details"):
            fold.set_attribute("open", "" if window.is_wide() else None)
        if "ways" in self.app.router.route.query:
            root.find(".list-more details").set_attribute("open", "")
        root.part("words").set_attribute("open", "" if self._id else None)
        titles = {tag: languages.title_of(tag) for tag in languages.TAGS}
        root.find("select").set_children(*forms.options(titles))
        root.find("select").value = named.language
        Glossary(self).show(self._list.words)
        self.on_storage()

    def on_storage(self) -> None:
        if self._id and self.app.store.read(LISTS).get(self._id) != self._list:
            self.app.router.refresh()
        else:
            is_saved = not self._id or self.app.store.is_saved(LISTS, self._id)
            self.root.fill(complaint="" if is_saved else NOT_SAVED)

    def on_input(self, field: Element) -> None:
        languages.set_language(self.app.store, self._id, field.value)

    def do_share(self, _: Element) -> None:
        language = languages.language_of(self._named.query, self.app.store)
        try:
            route = link_route("/lists/view", self._list, language, self.app.words)
        except LinkError as error:
            self.root.fill(complaint=f"{error} Split the list, or print it instead.")
        else:
            self.root.fill(complaint=length_warning(link := window.link_to(route.fragment)))
            share(self, link)

    def do_keep(self, _: Element) -> None:
        self._keep(f"{clock.fresh_seed():x}", "", "Saved to your lists")

    def do_replace(self, _: Element) -> None:
        """The copy keeps its id, and so its place in Study."""
        if earlier := self.app.store.read(LISTS).get(self._copy):
            self.app.lexicon.drop_meanings_of(earlier)
        self._keep(self._copy, fingerprint(earlier), "Your copy is up to date")

    def do_delete(self, _: Element) -> None:
        heading, text = (
            f"Delete “{self._list.name}”?",
            "Words that you have played stay in your lexicon.",
        )
        self._results = results_of(self.app.store, self._id)
        if self._results:
            text += f" Its {counted(len(self._results), 'test result')} can go with it, or stay."
            dialog.ask(self, heading, text, confirm="Delete all", keep_results="Keep the results")
        else:
            dialog.ask(self, heading, text, confirm="Delete")

    def do_confirm(self, control: Element) -> None:
        hand_ins.drop(self.app.store, self._results)
        self.do_keep_results(control)

    def do_keep_results(self, _: Element) -> None:
        drop_list(self.app.store, self._id)
        languages.set_language(self.app.store, self._id, "")
        self.app.lexicon.drop_meanings_of(self._list)
        self.app.router.replace(Route("/lists", {}))

    def _keep(self, list_id: str, based_on: str, news: str) -> None:
        list_id = keep_list(self.app.store, list_id, self._list, based_on)
        languages.set_language(self.app.store, list_id, self._named.language)
        self.app.router.go(f"#/lists/view?id={list_id}")
        if self.app.store.is_saved(LISTS, list_id):
            effects.toast(news)
