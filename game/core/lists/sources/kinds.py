"""The kinds of file, and how each is known. The code for one is imported when it is met."""

import re
from importlib import import_module
from typing import NamedTuple

from game.core.lists.files import Opened, check_size
from game.core.lists.sheets import SheetError
from game.core.words.vocabulary import Vocabulary

LARGEST_SOURCE = 50 * 2**20  # A book's pictures and a deck's sounds are never unpacked.
_MAY_BE_LARGE = (".epub", ".apkg", ".colpkg", ".db")


class Kind(NamedTuple):
    opening: bytes  # a regular expression
    module: str  # of this package, with a function `read(data)`
    packages: tuple[str, ...]  # that the page must load first
    name: str
    advice: str  # for a damaged one
    marks: tuple[bytes, ...] = (b"",)  # of which it holds one, anywhere
    needs_vocabulary: bool = False  # as a second argument of `read`, to find base forms

    def fits(self, data: bytes) -> bool:
        return bool(re.match(self.opening, data)) and any(mark in data for mark in self.marks)


KINDS = (
    Kind(
        rb"SQLite format 3",
        "kindle",
        ("sqlite3",),
        "database",
        "Copy vocab.db from the Kindle again.",
        needs_vocabulary=True,
    ),
    Kind(
        rb"PK\x03\x04",
        "epub",
        ("zipfile",),
        "EPUB",
        "Download it again, or paste its text here.",
        (b"application/epub+zip", b"META-INF/container.xml"),
    ),
    Kind(
        rb"PK\x03\x04",
        "anki",
        ("zipfile", "sqlite3"),
        "Anki package",
        "Export it from Anki again.",
        (b"collection.anki2",),
    ),
    Kind(
        rb"\s*+.++\n- (?=.*\d).++\n\r?\n(?:.*+\n){0,20}?={10}(?:\r?\n|\Z)",
        "clippings",
        ("charset_normalizer",),
        "file of clippings",
        "Copy it from the Kindle again.",
        needs_vocabulary=True,
    ),
)


def check_file_size(name: str, size: int) -> None:
    """A file is judged by its name here, so that a huge one is refused before it is read."""
    if not name.lower().endswith(_MAY_BE_LARGE):
        check_size(size)
    elif size > LARGEST_SOURCE:
        raise SheetError(
            "This is over 50 MB, the most for a book or a deck. Export a deck without its media, "
            "or paste a book’s text here."
        )


def kind_of(data: bytes) -> Kind | None:
    return next((kind for kind in KINDS if kind.fits(data)), None)


def open_source(kind: Kind, data: bytes, vocabulary: Vocabulary | None) -> Opened:
    """Gives a table of words, or prose, or both. Raises `SheetError`."""
    read = import_module(f"{__package__}.{kind.module}").read
    try:
        opened: Opened = read(data, vocabulary) if kind.needs_vocabulary else read(data)
    except SheetError:
        raise
    except Exception as error:  # The libraries raise errors of every kind for a damaged file.
        raise SheetError(f"This {kind.name} is damaged or cut short. {kind.advice}") from error
    return opened
