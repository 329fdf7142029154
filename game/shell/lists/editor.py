"""The saved lists, and the form that makes or edits one while a preview follows."""

import asyncio
from functools import lru_cache
from typing import cast

from game.browser import clock, dom, files
from game.browser.dom import Element
from game.browser.files import File
from game.core.lists.reader.layouts import Mode
from game.core.lists.reader.reading import Reading, check_size, read_list, write_list
from game.core.lists.sheets import SheetError, decode_text
from game.core.lists.wordlists import (
    DRAFT,
    EDITS,
    LISTS,
    Draft,
    Edit,
    WordList,
    draft_of,
    drop_edit,
    find_list,
    keep_list,
    tidy_name,
)
from game.core.saves.keys import fingerprint
from game.shell.lists.glossary import show_glossary
from game.ui.app import App
from game.ui.router import Route
from game.ui.screen import Screen
from game.ui.widgets import Stat, chosen, counted

LONG_TEXT = 3000  # characters: past this, the preview waits for a pause in the typing
PAUSE_MS = 300
UNNAMED = "My list"
NOTHING = Reading("", (), (), ())


class Editor(Screen):
    template = "lists"
    title = "Lists"

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        if route.path == "/lists":
            return cls(app)
        return cls(app, route.query.get("id", ""), find_list(route.query, app.store, app.words))

    def __init__(self, app: App, list_id: str = "", edited: WordList | None = None) -> None:
        super().__init__(app)
        self._list_id = list_id
        self._edited = edited
        self._opened_with, self._based_on = app.store.read(DRAFT), ""
        if edited:
            unedited = Edit(Draft(edited.name, write_list(edited.words)), fingerprint(edited))
            self._opened_with, self._based_on = app.store.read(EDITS).get(list_id, unedited)
        self._is_typed_in = False  # an idle tab must not undo another's typing
        self._file_name = ""
        self._pause = 0
        self._read_list = lru_cache(maxsize=1)(read_list)  # a long list is read only once
        self._drawn: Reading | None = None
        self._explaining: asyncio.Future[None] | None = None

    def enter(self) -> None:
        self._name, self._text = self.root.find('[name="name"]'), self.root.find("textarea")
        if self._edited:
            self.root.fill(heading="Edit list")
            self.root.control("cancel-edit").show()
        self._is_typed_in = bool(self._text.value)  # while Python loaded
        if not self._is_typed_in:
            self._name.value = self._name.value or self._opened_with.name
            self._text.value = self._opened_with.text
        self._draw_shelf()
        self._preview()
        self.on_input(self.root.find('[type="file"]'))  # one chosen while Python loaded

    def leave(self) -> None:
        self.on_hidden()
        super().leave()

    def on_hidden(self) -> None:
        if not self._is_typed_in:
            return
        draft = draft_of(self._name.value, self._text.value)
        if not self._edited:
            self.app.store.write(DRAFT, draft)
        elif draft.text:
            edit = Edit(draft, self._based_on)
            self.app.store.update(EDITS, lambda edits: {**edits, self._list_id: edit})

    def on_storage(self) -> None:
        self._draw_shelf()

    def on_input(self, field: Element) -> None:
        if field.attribute("type") == "file":
            if file := files.take_chosen(field):
                self.spawn(self._upload(file))
            return
        self._is_typed_in = True
        self.cancel(self._pause)
        if field == self._text and len(field.value) > LONG_TEXT:
            self._pause = self.after(PAUSE_MS, self._catch_up)
        else:
            self._catch_up()

    def do_cancel_edit(self, _: Element) -> None:
        self._finish()
        self.app.router.go("#/lists")

    def do_save(self, _: Element) -> None:
        reading = self._preview()
        if reading and reading.words:
            name = tidy_name(self._name.value) or self._name.attribute("placeholder")
            word_list, store = WordList(name, reading.words), self.app.store
            list_id = self._list_id or f"{clock.fresh_seed():x}"
            self._finish()  # first, as the draft's room may be what the list needs
            list_id = keep_list(store, list_id, word_list, self._based_on)
            self.app.router.go(f"#/lists/view?id={list_id}")
            if self._list_id and list_id != self._list_id:
                self.app.notices.tell("This list was changed elsewhere too, so both are kept.")
            return
        if reading:
            self._complain("There are no words to save yet.")
        self._text.focus(scroll=True)

    def _catch_up(self) -> None:
        self.on_hidden()
        self._preview()

    def _finish(self) -> None:
        self._is_typed_in = False
        if self._edited:
            drop_edit(self.app.store, self._list_id)
        else:
            self.app.store.write(DRAFT, Draft())

    async def _upload(self, file: File) -> None:
        """A file that is refused leaves what was typed alone."""
        try:
            check_size(file.size)
            text = decode_text(await file.read())
            self._read(text)
        except (SheetError, OSError) as error:
            self._complain(f"{file.name}: {error}")
        else:
            self._text.value, self._file_name = text, file.name.rpartition(".")[0]
            self.on_input(self._name)

    def _read(self, text: str) -> Reading:
        return self._read_list(text, self.app.words.denied, cast(Mode, chosen(self.root, "mode")))

    def _preview(self) -> Reading | None:
        text = self._text.value
        try:
            reading = self._read(text) if text else NOTHING
        except SheetError as error:
            self._complain(str(error))
            self._draw_reading(NOTHING)
            return None
        self._complain("")
        name = tidy_name(reading.title) or tidy_name(self._file_name) or UNNAMED
        self._name.set_attribute("placeholder", name)
        self._draw_reading(reading)
        return reading

    def _draw_reading(self, reading: Reading) -> None:
        if reading is self._drawn:
            return
        self._drawn = reading
        root, (_, words, skipped, doubts) = self.root, reading
        root.part("preview").show(bool(words or skipped))
        root.part("guide").show(not words and not skipped)
        left_out = f", {len(skipped):,} left out" if skipped else ""
        Stat(root, "words").show(len(words), counted(len(words), "word") + left_out)
        root.fill(doubts=" ".join(doubts))
        root.part("modes").show(bool(doubts or skipped) or chosen(root, "mode") != "auto")
        root.part("skipped").set_children(
            *(dom.create("li", text=f"Line {line}: {reason}") for line, reason in skipped)
        )
        if self._explaining:
            self._explaining.cancel()
        self._explaining = show_glossary(self, words)

    def _complain(self, text: str) -> None:
        self.root.fill(complaint=text)

    def _draw_shelf(self) -> None:
        saved = {} if self._edited else self.app.store.read(LISTS)
        self.root.part("shelf").show(bool(saved))
        self.root.part("saved").set_children(*reversed([_card(*each) for each in saved.items()]))


def _card(key: str, word_list: WordList) -> Element:
    card = dom.clone("list-card")
    card.find("a").set_attribute("href", f"#/lists/view?id={key}")
    sample = ", ".join(each.word for each in word_list.words[:12])
    card.fill(name=word_list.name, about=f"{counted(len(word_list.words), 'word')}: {sample}")
    return card
