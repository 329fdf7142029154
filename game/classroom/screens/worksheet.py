"""A list is printed as one of four sheets, each with its key on a page of its own."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from math import atan2, hypot
from typing import NamedTuple

from game.browser import dom, window
from game.browser.dom import Element
from game.classroom.rules import sheets
from game.classroom.rules.conditions import Conditions
from game.classroom.rules.script import Script
from game.classroom.rules.word_search import WordSearch, word_searches
from game.classroom.screens.parts import point
from game.core.lists.languages import is_english
from game.core.lists.named import NamedList
from game.core.saves.routes import Route
from game.core.words.letters import fold
from game.core.words.stems import BLANK, as_clue
from game.study.rules.cards import Card
from game.ui.app import App
from game.ui.parts import forms
from game.ui.screen import Screen

NO_CLUES = "The definitions could not be loaded, so words without a meaning have no clue."
TOO_LONG = f"This sheet holds at most {sheets.MOST_WORDS} words. Split the list first."
NO_GAP = "Left out, for want of a sentence or a meaning: {}."
NO_ROOM = "Left out, as too short or too long to hide: {}."


class Page(NamedTuple):
    task: str
    puzzle: list[Element]
    key: list[Element]


class Worksheet(Screen):
    """`&sheet=` names the kind. Without it, the sheet is of anagrams."""

    template = "list-worksheet"
    title = "Worksheet"

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app)
        self._named = NamedList.at(route, app.store, app.words)
        self._entries = self._named.word_list.words
        self._makers: dict[str, Callable[[], Awaitable[list[Page]]]] = {
            "anagrams": self._anagrams,
            "cover": self._look_cover_write,
            "gaps": self._gaps,
            "search": self._word_search,
        }
        asked = route.query.get("sheet", "")
        self._kind = asked if asked in self._makers else "anagrams"

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, route)

    def enter(self) -> None:
        point(self.root, back=self._named.route("/lists/view"))
        forms.choose(self.root, sheet=self._kind)
        if self._kind != "anagrams" and len(self._entries) > sheets.MOST_WORDS:
            self.root.fill(complaint=TOO_LONG)
        else:
            self.spawn(self._draw())

    def on_input(self, field: Element) -> None:
        self.app.router.replace(self.app.router.route.with_query(sheet=field.value))
        self.app.router.screen.root.find("input:checked").focus()

    def do_print(self, _: Element) -> None:
        window.print_page()

    async def _draw(self) -> None:
        pages, name = await self._makers[self._kind](), self._named.word_list.name
        puzzles, keys = [], []
        for page in pages:
            puzzles.append(puzzle := dom.clone("worksheet-page", name=name, task=page.task))
            keys.append(key := dom.clone("worksheet-key-page", key_name=f"Answer key: {name}"))
            puzzle.append(*page.puzzle)
            key.append(*page.key)
        self.root.part("pages").set_children(*puzzles, *keys)
        self.root.control("print").enable(bool(pages))

    async def _anagrams(self) -> list[Page]:
        ours = {each.word: "" for each in self._entries if not each.meaning}
        try:
            if is_english(self._named.language):
                ours = await self.app.meanings.complete(ours)
        except OSError:
            self.app.notices.tell(NO_CLUES)
        order = sheets.anagram_order(self._entries)
        puzzles = (self._anagram(it.word, it.meaning or ours[it.word]) for it in order)
        task = "Unscramble each word, and write it in the boxes."
        key = _key(entry.written for entry in order)
        return [Page(task, [_list("ol", "worksheet-puzzles", puzzles)], [key])]

    def _anagram(self, word: str, meaning: str) -> Element:
        """Punctuation is printed among the boxes."""
        letters = sheets.anagram(word, self.app.words)
        puzzle = dom.clone("worksheet-puzzle", letters=letters, clue=as_clue(word, meaning))
        boxes = (dom.create("i") if it.isalpha() else dom.create("u", text=it) for it in word)
        puzzle.part("boxes").set_children(*boxes)
        return puzzle

    async def _look_cover_write(self) -> list[Page]:
        cards, table = await self._cards(), dom.clone("worksheet-cover")
        rows = (dom.clone("worksheet-cover-row", written=card.written) for card in cards)
        table.find("tbody").set_children(*rows)
        key = _key(card.written for card in cards)
        key.set_class("with-sentences")
        for item, card in zip(key.find_all("li"), cards, strict=True):
            item.append(dom.create("span", text=f" {card.example}"))
        task = (
            "Look at the word, and say it. Cover it, write it, and check. Tick it if it is right."
        )
        return [Page(task, [table], [key])]

    async def _gaps(self) -> list[Page]:
        cards = await self._cards()
        lines = sheets.gap_lines(cards)
        self._tell_left_out(NO_GAP, [card.written for card in cards if not (card.gap or card.clue)])
        answers = [line.answer for line in lines]
        sentences = _list("ol", "worksheet-gaps", (_gap(line.text) for line in lines))
        task = "Write one of these words in each gap."
        return [Page(task, [_bank(answers), sentences], [_key(answers)])] if lines else []

    async def _word_search(self) -> list[Page]:
        written = [entry.written for entry in self._entries]
        searches = word_searches(written, self.app.words.denied)
        hidden = {word for search in searches for word in search.hidden}
        self._tell_left_out(NO_ROOM, [word for word in written if word not in hidden])
        task = "Find each word. It reads across, down, or down to the right."
        return [
            Page(task, [_grid(it), _bank(it.hidden)], [_grid(it, is_key=True), _bank(it.hidden)])
            for it in searches
        ]

    async def _cards(self) -> list[Card]:
        script = Script(self.app.profile, self.app.meanings, self._named, Conditions())
        cards = await script.cards_of(self._entries)
        if not script.is_fair:
            self.app.notices.tell(NO_CLUES)
        return cards

    def _tell_left_out(self, text: str, written: Sequence[str]) -> None:
        self.root.fill(complaint=text.format(", ".join(written)) if written else "")


def _list(tag: str, classes: str, items: Iterable[Element]) -> Element:
    made = dom.create(tag, classes)
    made.set_attribute("translate", "no")
    made.set_children(*items)
    return made


def _key(answers: Iterable[str]) -> Element:
    key = _list("ol", "worksheet-key", (dom.create("li", text=each) for each in answers))
    key.set_attribute("data-part", "key")
    return key


def _bank(written: Iterable[str]) -> Element:
    """The words come by the alphabet, which is no clue to their places."""
    items = (dom.create("li", text=each) for each in sorted(written, key=fold))
    return _list("ul", "worksheet-bank", items)


def _gap(text: str) -> Element:
    before, _, after = text.partition(BLANK)
    return dom.clone("worksheet-gap", before=before, after=after)


def _grid(search: WordSearch, *, is_key: bool = False) -> Element:
    """In the key, a loop is drawn round each word."""
    grid = dom.clone("worksheet-grid")
    grid.set_style("--size", search.size)
    grid.part("cells").set_children(*(dom.create("span", text=it) for it in search.letters))
    for cells in search.hidden.values() if is_key else ():
        (top, left), (bottom, right) = (divmod(cells[at], search.size) for at in (0, -1))
        grid.append(loop := dom.create("i"))
        down, across = bottom - top, right - left
        shape = {"length": hypot(down, across), "turn": atan2(down, across)}
        for name, value in {"top": top, "left": left, **shape}.items():
            loop.set_style(f"--{name}", round(value, 3))
    return grid
