"""The file that the player chose, held so that it can be read in another encoding or sheet."""

from collections.abc import Mapping

from game.browser import host
from game.browser.dom import Element
from game.browser.files import File
from game.core.lists.encodings import ENCODINGS
from game.core.lists.files import Opened, open_file, package_for
from game.core.lists.gleaning.prose import Prose
from game.core.lists.sheets import SheetError
from game.core.lists.sources.kinds import check_file_size, kind_of
from game.shell.lists.sources import load_and_open
from game.ui.parts import forms

NOT_LOADED = "What reads this kind of list could not be loaded. Try again once you are online."


class Upload:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._data = b""
        self.name = ""
        self.doubts: tuple[str, ...] = ()
        self.prose: Prose | None = None

    async def take(self, file: File) -> str:
        """The file's text. Raises `SheetError` or `OSError`."""
        self.let_go()
        self.name = file.name
        check_file_size(file.name, file.size)
        data = await file.read()
        if kind := kind_of(data):
            return self._text_of(await load_and_open(kind, data))
        package = package_for(data)
        try:
            await host.load_package(package)
        except OSError:
            raise SheetError(NOT_LOADED) from None
        self._data = data
        if package == "charset_normalizer":  # If no guess reads it, a choice still may.
            self._offer("encoding", ENCODINGS, "")
        return self._text_of(open_file(data))

    def reopen(self, field: Element) -> str:
        """The text in the encoding or on the sheet that the field names. Raises `SheetError`."""
        return self._text_of(open_file(self._data, **{field.attribute("name"): field.value}))

    def let_go(self) -> None:
        """Once the text has been edited, reading the file again would undo the edit."""
        self._data, self.doubts = b"", ()
        self._root.part("encoding").show(False)
        self._root.part("sheet").show(False)

    def _text_of(self, opened: Opened) -> str:
        self.doubts, self.prose = opened.doubts, opened.prose
        if opened.encoding:
            is_wide = opened.encoding.startswith("utf_16")
            forms.choose(self._root, encoding="utf_16" if is_wide else opened.encoding)
        if len(opened.sheets) > 1:
            self._offer("sheet", {name: name for name in opened.sheets}, opened.sheet)
        return opened.text

    def _offer(self, name: str, labels: Mapping[str, str], chosen: str) -> None:
        self._root.part(name).show()
        forms.field_named(self._root, name).set_children(*forms.options(labels))
        forms.choose(self._root, **{name: chosen})
