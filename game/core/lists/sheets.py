"""Files as people really save them: from bytes to text, and from text to rows."""

import codecs
import csv
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

DELIMITERS = ",;\t"
SAMPLE_SIZE = 20_000

# Windows-1252 differs from Latin-1 only from 0x80 to 0x9F. A table spares the browser a codec.
_WINDOWS_1252 = dict(enumerate("€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ", start=0x80))
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook, a document or a zip file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text file",
}
_ADVICE = "Save it as CSV or plain text."


class SheetError(ValueError):
    """The message is whole sentences, fit to show to whoever brought the file."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Row(NamedTuple):
    line: int  # where the row starts, counting from 1
    cells: tuple[str, ...]


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends, as text whose lines end in `\\n`."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise SheetError(f"This is {kind}. {_ADVICE}")
    text = _decode(data).replace("\ufeff", "").rstrip("\x1a")
    if "\0" in text:
        raise SheetError(f"This is not a text file. {_ADVICE}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_rows(text: str, delimiter: str | None = None) -> list[Row]:
    """The rows that hold anything, each cell trimmed, without empty cells at the end."""
    first_line, _, rest = text.partition("\n")
    if first_line[:-1].lower() == "sep=" and first_line[-1] in DELIMITERS:  # Excel's own hint
        text, delimiter = "\n" + rest, delimiter or first_line[-1]
    rows = []
    for line, cells in _records(text, delimiter or find_delimiter(text)):
        trimmed = [cell.strip() for cell in cells]
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        if trimmed:
            rows.append(Row(line, tuple(trimmed)))
    return rows


def find_delimiter(text: str) -> str:
    """The one that splits the most rows evenly. Prose has commas too, so they lose a tie."""

    def even_rows(delimiter: str) -> int:
        reader = csv.reader(StringIO(text[:SAMPLE_SIZE]), delimiter=delimiter)
        widths = [len(cells) for cells in reader if len(cells) > 1]
        return max(map(widths.count, set(widths)), default=0)

    best = max(reversed(DELIMITERS), key=even_rows)
    return best if even_rows(best) else ","


def _decode(data: bytes) -> str:
    try:
        if data.startswith(codecs.BOM_UTF16_LE) or _is_mostly_zero(data[1::2]):
            return codecs.utf_16_le_decode(data, "strict", True)[0]
        if data.startswith(codecs.BOM_UTF16_BE) or _is_mostly_zero(data[::2]):
            return codecs.utf_16_be_decode(data, "strict", True)[0]
    except UnicodeDecodeError:
        raise SheetError(f"This file is cut short or is not text. {_ADVICE}") from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1").translate(_WINDOWS_1252)


def _is_mostly_zero(data: bytes) -> bool:
    return data.count(0) * 2 > len(data)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Left open, a quotation mark would swallow every later row, this empty last one included.
    reader = csv.reader(StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    start = line = 1
    cells: list[str] = []
    try:
        for cells in reader:
            start, line = line, reader.line_num + 1
            yield start, cells
    except csv.Error:
        raise SheetError(f"A cell on line {line} is too long to read.", line) from None
    if cells:
        raise SheetError(f"A quotation mark on line {start} is never closed.", start)
