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
from game.core.lists.wordlists import DRAFT, LISTS, WordList, keep_draft, keep_list, tidy_name
from game.shell.lists.glossary import show_glossary
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import Stat, chosen, counted

LONG_TEXT = 3000  # characters: past this, the preview waits for a pause in the typing
PAUSE_MS = 300
UNNAMED = "My list"
NOTHING = Reading("", (), (), ())


class Editor(Screen):
    template = "lists"
    title = "Lists"

    def __init__(self, app: App, key: str = "", edited: WordList | None = None) -> None:
        super().__init__(app)
        self._key = key
        self._edited = edited
        self._draft: tuple[str, str] = app.store.read(DRAFT)
        self._file_name = ""
        self._pause = 0
        self._read_list = lru_cache(maxsize=1)(read_list)  # a long list is read only once
        self._drawn: Reading | None = None
        self._explaining: asyncio.Future[None] | None = None

    def enter(self) -> None:
        self._name, self._text = self.root.find('[name="name"]'), self.root.find("textarea")
        if self._edited:
            self.root.fill(heading="Edit list")
            self.root.part("cancel").show()
            self._name.value, self._text.value = self._edited.name, write_list(self._edited.words)
        elif not self._text.value:  # else it was typed while Python loaded
            self._name.value, self._text.value = self._name.value or self._draft[0], self._draft[1]
        self._draw_shelf()
        self._preview()
        self.on_input(self.root.find('[type="file"]'))  # one chosen while Python loaded

    def leave(self) -> None:
        self.on_hidden()
        super().leave()

    def on_hidden(self) -> None:
        typed = self._name.value, self._text.value
        if not self._edited and typed != self._draft:  # an idle tab must not undo another's
            self._draft = typed
            keep_draft(self.app.store, *typed)

    def on_storage(self) -> None:
        self._draw_shelf()

    def on_input(self, field: Element) -> None:
        if field.attribute("type") == "file":
            if file := files.take_chosen(field):
                self.spawn(self._upload(file))
        elif field != self._name:
            self.cancel(self._pause)
            if field == self._text and len(field.value) > LONG_TEXT:
                self._pause = self.after(PAUSE_MS, self._preview)
            else:
                self._preview()

    def do_save(self, _: Element) -> None:
        reading = self._preview()
        if reading and reading.words:
            name = tidy_name(self._name.value) or self._name.attribute("placeholder")
            key = self._key or f"{clock.fresh_seed():x}"
            keep_list(self.app.store, key, WordList(name, reading.words))
            self._name.value = self._text.value = ""
            self.app.router.go(f"#/lists/view?id={key}")
            return
        if reading:
            self._complain("There are no words to save yet.")
        self._text.focus(scroll=True)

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
            self._preview()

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
