"""An EPUB is a zip of web pages, with a package file that gives their order."""

import json
import posixpath
from collections import defaultdict
from html.parser import HTMLParser
from urllib.parse import unquote

from game.core.lists.files import Opened
from game.core.lists.gleaning.prose import Prose
from game.core.lists.sheets import SheetError
from game.core.lists.sources.archive import Archive

LARGEST_BOOK = 20 * 2**20  # of text and markup
LARGEST_INDEX = 2**20
ADVICE = "Paste a part of its text here."
ENCRYPTION = "META-INF/encryption.xml"


class _Index(HTMLParser):
    """Reads one of the XML files that describe a book. This parser expands no declared entity."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self.elements: dict[str, list[dict[str, str]]] = defaultdict(list)
        self.title = ""
        self.feed(_decoded(data[:LARGEST_INDEX]))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.elements[tag.rpartition(":")[2]].append({key: value or "" for key, value in attrs})

    def handle_data(self, data: str) -> None:
        if self.lasttag == "dc:title" and not self.title:
            self.title = data.strip()


def read(data: bytes) -> Opened:
    archive = Archive(data, LARGEST_BOOK, ADVICE)
    path = _Index(*archive.read("META-INF/container.xml")).elements["rootfile"][0]["full-path"]
    package = _Index(*archive.read(path))
    chapters = _chapters(package, posixpath.dirname(path))
    if ENCRYPTION in archive:  # In a book that is not locked, it names only fonts.
        locked = _Index(*archive.read(ENCRYPTION)).elements["cipherreference"]
        if {unquote(each["uri"]) for each in locked}.intersection(chapters):
            raise SheetError(f"This book is locked by its seller (DRM). {ADVICE}")
    if not chapters:
        raise SheetError("There is no text in this book.")
    pages = "".join(["<html>", *map(_decoded, archive.read(*chapters))])
    return Opened("", prose=Prose(package.title, pages))


def _chapters(package: _Index, folder: str) -> list[str]:
    pages = {
        item["id"]: posixpath.normpath(posixpath.join(folder, unquote(item["href"])))
        for item in package.elements["item"]
        if "html" in item.get("media-type", "html")
    }
    order = (each["idref"] for each in package.elements["itemref"])
    return list(dict.fromkeys(pages[key] for key in order if key in pages))


def _decoded(data: bytes) -> str:
    """Like JSON, an EPUB may be only in UTF-8 or UTF-16."""
    return data.decode(json.detect_encoding(data), "replace")
