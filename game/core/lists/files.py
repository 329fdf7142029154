"""From a file to text that the player can edit. A table in it becomes rows divided by tabs."""

import re
import warnings
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from game.core.lists.entries import MOST_WORDS
from game.core.lists.excel_cells import check_cells, row_texts
from game.core.lists.gleaning.prose import Prose
from game.core.lists.markup import html_to_text
from game.core.lists.sheets import SheetError, decode, write_rows

LARGEST_FILE = 5 * 2**20
LARGEST_UNPACKED = 50 * 2**20
MOST_TAGS = 700_000  # XML elements, each of which takes time and memory to parse.
MOST_ROWS = 2**20  # Excel's own limit.

_COPY = "Copy its words and paste them here."
_UNREAD = {
    rb"\A%PDF-": f"a PDF. {_COPY}",
    rb"\A\{\\rtf": f"a rich text file. {_COPY}",
    rb"\A\xd0\xcf\x11\xe0": "an old or locked Excel or Word file. Save it as .xlsx or .docx.",
    rb"\ASQLite format": "a database. Export its words as CSV.",
    rb"\APK.*mimetypeapplication/vnd.oasis": "an OpenDocument file. Save it as .xlsx or .docx.",
}


class Opened(NamedTuple):
    text: str
    encoding: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()  # Those of a workbook that hold anything.
    doubts: tuple[str, ...] = ()
    prose: Prose | None = None  # What a book holds in place of a list.


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise SheetError("This is over 5 MB, which is the most that a list can be.")


def package_for(data: bytes) -> str:
    """The package that opens this file. Raises `SheetError` if none does."""
    check_size(len(data))
    for signature, kind in _UNREAD.items():
        if re.match(signature, data, re.DOTALL):
            raise SheetError(f"This is {kind}")
    if not data.startswith(b"PK\x03\x04"):
        return "charset_normalizer"
    if found := re.search(rb"word/document|xl/workbook", data):
        return "mammoth" if found[0] == b"word/document" else "openpyxl"
    raise SheetError("This is a zip file, but no Excel workbook or Word document. Save it as CSV.")


def open_file(data: bytes, encoding: str = "", sheet: str = "") -> Opened:
    package = package_for(data)
    if package == "charset_normalizer":
        text, used = decode(data, encoding)
        doubt = "The letters are read as Western. If they look wrong, choose another encoding."
        return Opened(text, used, doubts=(doubt,) if used == "cp1252" and not encoding else ())
    try:
        _check_unpacked(data)
        with warnings.catch_warnings(action="ignore"):  # They tell of styles and the like.
            return _workbook(data, sheet) if package == "openpyxl" else _document(data)
    except SheetError:
        raise
    except Exception as error:  # The libraries raise errors of every kind for a damaged file.
        raise SheetError("This file is damaged or cut short. Save it again, or as CSV.") from error


def _check_unpacked(data: bytes) -> None:
    """Unpacks a little at a time, since the sizes that a zip declares may be false."""
    from zipfile import ZIP_DEFLATED, ZipFile

    archive, size, tags = ZipFile(BytesIO(data)), 0, 0
    for member in archive.filelist:
        if member.compress_type > ZIP_DEFLATED:  # The other methods cannot be unpacked in parts.
            raise ValueError(member.compress_type)
        member.file_size = 2 * LARGEST_UNPACKED
        with archive.open(member) as file:
            while (part := file.read(2**16)) and (size := size + len(part)) <= LARGEST_UNPACKED:
                tags += part.count(b"<") - part.count(b"</")
        if size > LARGEST_UNPACKED:
            raise SheetError("This unpacks to over 50 MB, which is more than a list can be.")
    if tags > MOST_TAGS:
        raise SheetError(f"This holds far more than a list’s {MOST_WORDS:,} words. {_COPY}")


def _document(data: bytes) -> Opened:
    from mammoth import convert_to_html

    return Opened(html_to_text(convert_to_html(BytesIO(data), convert_image=lambda _: []).value))


def _workbook(data: bytes, chosen: str) -> Opened:
    """The chosen sheet, or else the one with the most lines of text."""
    from openpyxl import load_workbook

    sheets, size, cells = {}, 0, 0
    for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()
        rows = []
        for values in islice(sheet.values, MOST_ROWS if sheet.sheet_state == "visible" else 0):
            rows.append(row_texts(values))
            check_size(size := size + len(rows[-1]) + sum(map(len, rows[-1])))
            check_cells(cells := cells + len(values))
        if any(rows):
            sheets[sheet.title] = rows
    if chosen and chosen not in sheets:
        raise SheetError(f"This workbook has no words on a sheet named “{chosen}”.")
    name = chosen or max(sheets, key=lambda name: sum(map(bool, sheets[name])), default="")
    doubt = f"Of {len(sheets)} sheets, only “{name}” is read."
    text = write_rows(sheets.get(name, ()), "\t").rstrip("\n")
    return Opened(text, "", name, tuple(sheets), (doubt,) if len(sheets) > 1 and not chosen else ())
