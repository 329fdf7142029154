"""From bytes to text, and from delimited text to rows."""

import csv
import json
from collections.abc import Iterable, Iterator
from functools import partial
from io import StringIO
from typing import NamedTuple

LONGEST_QUOTED_CELL = 60  # In lines, so that a quotation mark left open cannot swallow a file.


class SheetError(ValueError):
    """A file that cannot be read. The message is fit to show to whoever brought it."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Row(NamedTuple):
    line: int  # Where the row starts, counting from 1.
    cells: tuple[str, ...]
    has_open_quote: bool = False


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, with `\\n` for line ends, and the encoding that it was read in."""
    from charset_normalizer import from_bytes

    # Offered more encodings than these, the library misreads short lists.
    offered = [encoding] if encoding else ["utf_8", "cp1252", json.detect_encoding(data)]
    matches = from_bytes(data, cp_isolation=offered, threshold=100, preemptive_behaviour=False)
    # Almost any bytes are valid as Western, and hardly any are valid as Unicode by chance.
    best = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if best is None or "\0" in str(best):
        raise SheetError("This is not a text file, is cut short, or is in another encoding.")
    return StringIO(str(best).strip("\ufeff\x1a"), newline=None).read(), best.encoding


def decode_text(data: bytes) -> str:
    return decode(data)[0]


def read_rows(lines: list[str], delimiter: str, *, skip_spaces: bool = True) -> Iterator[Row]:
    """Every row, even an empty one. A line whose quotation marks do not pair is read alone."""
    reader = partial(csv.reader, delimiter=delimiter, skipinitialspace=skip_spaces)
    at = 0
    while at < len(lines):
        rows = reader((f"{line}\n" for line in lines[at : at + LONGEST_QUOTED_CELL]), strict=True)
        try:
            yield Row(at + 1, tuple(next(rows)))
        except csv.Error:
            if len(lines[at]) >= csv.field_size_limit():
                raise SheetError(f"Line {at + 1} is too long to read.", at + 1) from None
            cells = next(rows := reader([f"{lines[at]}\n"]))
            yield Row(at + 1, tuple(cells), has_open_quote=cells[-1].endswith("\n"))
        at += rows.line_num


def trimmed(cells: Iterable[str]) -> tuple[str, ...]:
    """The cells without the space around each, and without the empty ones at the end."""
    kept = [cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    return tuple(kept)


def write_rows(rows: Iterable[Iterable[str]], delimiter: str) -> str:
    text = StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()
