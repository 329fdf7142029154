"""Files go to the player's device as downloads, and come from it through a file input."""

from functools import partial
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from game.browser import clock
from game.browser.bridge import options
from game.browser.dom import Element

DOWNLOAD_GRACE_MS = 60_000


class File:
    def __init__(self, raw: Any) -> None:
        self.raw = raw  # for this package only
        self.name = str(raw.name)
        self.size = int(raw.size)

    @classmethod
    def of(cls, name: str, media_type: str, content: bytes) -> "File":
        return cls(js.File.new(to_js([content]), name, options(type=media_type)))

    async def read(self) -> bytes:
        try:
            return bytes((await self.raw.arrayBuffer()).to_bytes())
        except JsException as error:
            raise OSError(f"{self.name} could not be read.") from error

    def download(self) -> None:
        link = js.document.createElement("a")
        link.href = js.URL.createObjectURL(self.raw)
        link.download = self.name
        link.click()
        clock.after(DOWNLOAD_GRACE_MS, partial(js.URL.revokeObjectURL, link.href))


def download_dated(name: str, media_type: str, content: bytes) -> None:
    """Today's date takes the place of `{}` in the name."""
    File.of(name.format(clock.local_date(clock.now())), media_type, content).download()


def take_all_chosen(file_input: Element) -> list[File]:
    """Empties the input, so that choosing the same file again counts as a change."""
    chosen = [File(raw) for raw in file_input.raw.files]
    file_input.value = ""
    return chosen


def take_chosen(file_input: Element) -> File | None:
    return next(iter(take_all_chosen(file_input)), None)
