"""The lexicon's screen searches, sorts and filters, and shows one page of rows at a time."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import cast

from game.browser import window
from game.browser.dom import Element
from game.browser.files import download_dated
from game.core.learning.migrations import move_to_own_bucket
from game.core.learning.repetition import mastery
from game.core.lists.wordlists import LISTS
from game.core.saves.routes import Route
from game.core.words.rarities import RARITIES_FILE, Rarities
from game.shell.lexicon import catalogue, files, rows, texts
from game.shell.lexicon.catalogue import Filter, Item, Order
from game.shell.lexicon.files import Exported
from game.shell.lexicon.lookup import Lookup
from game.ui.app import App
from game.ui.parts import dialog, effects, forms
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

PAGE = 40  # rows
NO_MEANINGS = "The definitions could not be loaded, so {}. Try again once you are back online."


class LexiconScreen(Screen):
    template = "lexicon"
    title = "Lexicon"

    def __init__(self, app: App, sought: str = "") -> None:
        super().__init__(app)
        self._items: list[Item] = []
        self._matches: list[Item] = []
        self._page = 0
        self._meanings: dict[str, str] = {}  # of every word, from the first search on
        self._loading: asyncio.Future[None] | None = None
        self._rarities: Rarities | None = None
        self._lookup = Lookup(self, self._show_added)
        self._drawn_for: object = None
        self._sought = sought

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, route.query.get("word", "").replace("+", " "))

    def enter(self) -> None:
        self._field("search").value = self._sought
        self._refresh()

    def _refresh(self) -> None:
        self._load()
        self._draw()
        if self._items and not self._rarities:
            self.spawn(self._load_rarities())

    def on_storage(self) -> None:
        if self._drawn_for != self._sources():
            self._loading = None
            self._lookup.show("")
            self._refresh()

    def on_input(self, field: Element) -> None:
        if field.attribute("name") == "order":
            self._sort()
        self._page = 0
        self._draw()

    def do_search(self, _: Element) -> None:
        """Enter puts a phone's keyboard away."""
        self.root.part("count").focus()

    def do_search_for(self, control: Element) -> None:
        self._field("search").value = control.value
        self._draw()
        self.root.part("count").focus()

    def do_show_all(self, _: Element) -> None:
        forms.choose(self.root, search="", game="", topic="", starred=False)
        self._draw()
        self.root.part("count").focus()

    def do_turn_page(self, control: Element) -> None:
        self._page += int(control.value)
        self._draw()
        window.scroll_to_top()
        self.root.part("count").focus()

    def do_star(self, control: Element) -> None:
        """The row stays where it is, even if it no longer fits the filter."""
        word, is_starred = _word_of(control), control.attribute("aria-pressed") != "true"
        move_to_own_bucket(self.app.store, word)
        self.app.lexicon.change(word, lambda record: record._replace(starred=is_starred))
        if record := self.app.lexicon.get(word):
            rows.draw_star(self.app, self.root.find(f'[data-word="{word}"]'), word, record)
            self._items = [(word, record) if item[0] == word else item for item in self._items]

    def do_remove(self, control: Element) -> None:
        word = _word_of(control)
        text = "Its history and its review schedule go with it."
        question = dialog.ask(self, f"Remove “{word}”?", text, confirm="Remove")
        question.control("confirm").value = word

    def do_confirm(self, control: Element) -> None:
        """The focus stays in place, on the row that moves up."""
        at = next((at for at, item in enumerate(self._matches) if item[0] == control.value), 0)
        move_to_own_bucket(self.app.store, control.value)
        self.app.lexicon.remove(control.value)
        self._refresh()
        removers = self.root.find_all('[data-action="remove"]')
        (removers[min(at % PAGE, len(removers) - 1)] if removers else self.root).focus()
        effects.toast(f"Removed “{control.value}”")

    def do_choose_export(self, _: Element) -> None:
        self._matches = self._find()
        is_all = len(self._matches) == len(self._items)
        amount = counted(len(self._matches), "word" if is_all else "matching word")
        dialog.show(self, "lexicon-export", amount=amount)

    def do_export_csv(self, _: Element) -> None:
        self.spawn(self._export("lexicon-{}.csv", "text/csv", files.as_csv))

    def do_export_anki(self, _: Element) -> None:
        self.spawn(self._export("anki-{}.txt", "text/plain", files.as_anki))

    def _show_added(self) -> None:
        forms.choose(self.root, game="", topic="", starred=False)
        self.on_storage()
        self.root.part("count").focus()

    def _field(self, name: str) -> Element:
        return self.root.find(f'[name="{name}"]')

    def _sources(self) -> object:
        """A row shows these, and another tab may change any of them."""
        app, settings = self.app, self.app.settings
        return [*app.lexicon.buckets()], app.store.read(LISTS), settings.language, settings.spelling

    def _load(self) -> None:
        self._drawn_for, self._items = self._sources(), list(self.app.lexicon.items())
        self._sort()
        self._offer_topics()
        counts = Counter(mastery(record) for _, record in self._items)
        levels = (f"{counts[level]:,} {level}" for level in ("known", "learning", "new"))
        Stat(self.root, "known").show(counts["known"], " · ".join(levels))
        for part in self.root.find_all("[data-needs-words]"):
            part.show(bool(self._items))

    def _sort(self) -> None:
        order = cast(Order, self._field("order").value)
        self._items = catalogue.ordered(self._items, order, self.app.words, self._rarities)

    async def _load_rarities(self) -> None:
        """If they cannot be had, the rows go without."""
        with suppress(OSError):
            self._rarities = await self.app.meanings.parsed(RARITIES_FILE, Rarities)
            if self._field("order").value == "rarity":
                self._sort()
                self._draw()
            self._draw_rarities()

    def _draw_rarities(self) -> None:
        if self._rarities:
            for row in self.root.find_all("[data-word]"):
                rows.draw_rarity(row, self._rarities.of(row.attribute("data-word")))

    def _offer_topics(self) -> None:
        field, topics = self._field("topic"), catalogue.topics_of(self._items, self.app.words.pack)
        chosen = field.value
        field.set_children(field.find("option"), *forms.options({it: it.title() for it in topics}))
        field.value = chosen if chosen in topics else ""

    def _find(self) -> list[Item]:
        game, topic, text = (self._field(name).value for name in ("game", "topic", "search"))
        if text.strip() and self._loading is None:
            self.root.part("rows").set_attribute("aria-busy", "true")
            self._loading = self.spawn(self._load_meanings())
        wanted = Filter(game, topic, self._field("starred").checked)
        items = catalogue.filtered(self._items, wanted, self.app.words.pack)
        return catalogue.searched(items, self._as_held(text), self._meanings)

    def _as_held(self, text: str) -> str:
        """A deck word is held in one spelling, and a search for the other finds it."""
        words, typed = self.app.words, text.strip().lower()
        other = words.american.get(typed) or words.deck_spelling(typed)
        return other if other in self.app.lexicon and typed not in self.app.lexicon else text

    async def _load_meanings(self) -> None:
        try:
            self._meanings = await texts.searchable(self.app, self._items)
        except OSError:
            self.app.notices.tell(NO_MEANINGS.format("only the words are searched"))
        self.root.part("rows").set_attribute("aria-busy", None)
        self._draw()

    def _draw(self) -> None:
        self._matches = self._find()
        found, size = len(self._matches), len(self._items)
        pages = -(-found // PAGE)
        self._page = max(0, min(self._page, pages - 1))
        shown = self._matches[self._page * PAGE :][:PAGE]
        self.root.part("rows").set_children(*(rows.row_for(self, *item) for item in shown))
        self._draw_rarities()
        total = counted(size, "word")
        Stat(self.root, "found").show(found, f"{found:,} of {total}" if found < size else total)
        is_searching = bool(self.root.part("rows").attribute("aria-busy"))
        text = self._field("search").value.strip()
        self._lookup.show(text)
        self.root.part("empty").show(not size and not text)
        self.root.part("no-match").show(bool(size or text) and not found and not is_searching)
        meant = "" if found else catalogue.near_spelling(text, self._items, self.app.words)
        self.root.control("search-for").show(bool(meant))
        self.root.control("search-for").value = meant
        self.root.fill(meant=meant)
        self.root.control("choose-export").enable(found > 0)
        self.root.part("pager").show(pages > 1)
        self.root.fill(page=f"Page {self._page + 1:,} of {pages:,}")
        earlier, later = self.root.find_all('[data-action="turn-page"]')
        earlier.enable(self._page > 0)
        later.enable(self._page < pages - 1)

    async def _export(
        self, name: str, media_type: str, write: Callable[[Iterable[Exported]], bytes]
    ) -> None:
        items = self._matches
        try:
            meanings = await texts.meanings(self.app, items)
            written = await texts.written_forms(self.app, items)
            rarities = await self.app.meanings.parsed(RARITIES_FILE, Rarities)
        except OSError:
            self.app.notices.tell(NO_MEANINGS.format("nothing was exported"))
            return
        content = write(
            rows.exported(self.app, word, record, meanings[word], rarities.of(word))._replace(
                word=written[word]
            )
            for word, record in items
        )
        download_dated(f"inkhoard-{name}", media_type, content)


def _word_of(control: Element) -> str:
    return (control.closest("[data-word]") or control).attribute("data-word")
