"""The text of HTML: a whole page or document, or one field of a flash card."""

import re
from html.parser import HTMLParser

from game.core.lists.sheets import SheetError, trimmed, write_rows

# These elements hold nothing that a page's reader came for.
UNREAD = {"script", "style", "title", "template", "svg", "nav", "footer", "button", "select", "rt"}
_BLOCKS = {"p", "div", "br", "li", "dt", "h1", "h2", "h3", "h4", "h5", "h6"}
_OPENERS = {"li": "• ", "dd": "\t"} | {f"h{level}": "#" * level + " " for level in range(1, 7)}
_MOST_REPEATED = 2**20  # Characters. A few bytes of HTML can ask for any number of merged cells.

Attributes = list[tuple[str, str | None]]


class _Grid:
    """A table's rows. A cell that is merged downward is repeated in each row that it covers."""

    def __init__(self) -> None:
        self.row: list[list[str]] = []  # Each cell is the pieces of its text.
        self._covered: dict[int, tuple[int, list[str]]] = {}  # By column: rows to go, and the cell.
        self._filler = 0  # The columns that the last cell takes up beyond its own.
        self._repeated = 0

    def open_cell(self, attributes: Attributes) -> None:
        self._pass_merged_cells()
        cell: list[str] = []
        self._filler = _span(attributes, "colspan") - 1
        if rows := _span(attributes, "rowspan") - 1:
            beside = range(len(self.row), len(self.row) + self._filler + 1)
            self._covered |= {at: (rows, cell if at == len(self.row) else []) for at in beside}
        self.row.append(cell)

    def close_row(self) -> str:
        self._pass_merged_cells()
        cells, self.row = trimmed(map(_cell_text, self.row)), []
        return write_rows([cells], "\t")[:-1] if cells[1:] else "".join(cells)

    def close_table(self) -> None:
        self._covered = {}

    def _pass_merged_cells(self) -> None:
        self.row += ([] for _ in range(self._filler))
        self._repeated, self._filler = self._repeated + self._filler, 0
        while (at := len(self.row)) in self._covered:
            rows, cell = self._covered.pop(at)
            if rows > 1:
                self._covered[at] = rows - 1, cell
            self.row.append(cell)
            self._repeated += 1 + len(cell) + sum(map(len, cell))
        if self._repeated > _MOST_REPEATED:
            raise SheetError("This has too many merged cells. Copy its words and paste them here.")


def _span(attributes: Attributes, name: str) -> int:
    value = dict(attributes).get(name) or ""
    return int(value) if re.fullmatch("[1-9][0-9]{0,2}", value) else 1


def _cell_text(pieces: list[str]) -> str:
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._grid = _Grid()
        self._unread = ""  # The element that is being passed over.

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        if self._unread or tag in UNREAD:
            self._unread = self._unread or tag
        elif tag == "tr":
            self.handle_endtag(tag)
        elif tag in ("td", "th"):
            self._grid.open_cell(attrs)
        elif self._grid.row:
            self._grid.row[-1].append("\n" if tag in _BLOCKS else "")
        else:
            self.parts += "\n" if tag in _BLOCKS else "", _OPENERS.get(tag, "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unread:
            self._unread = ""
        if tag in ("tr", "table") and self._grid.row:
            self.parts.append("\n" + self._grid.close_row())
        if tag == "table":  # An empty line tells it from the next.
            self._grid.close_table()
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not (self._unread or self.cdata_elem):
            row = self._grid.row
            (row[-1] if row else self.parts).append(re.sub(r"\n\s*", " ", data))


def html_to_text(html: str) -> str:
    """A line for each paragraph, and for each row of a table."""
    parser = _Text()
    parser.feed(re.sub(r"<!\[+", "<!", html))  # Some Pythons raise an error for such a section.
    parser.close()
    parser.handle_endtag("table")
    return "".join(parser.parts).strip("\n")


def has_card_markup(text: str) -> bool:
    return bool(re.search(r"<br ?/?>|</(?:div|p|span|li)>|&nbsp;|\[sound:", text))


def field_text(field: str, *, is_html: bool = False) -> str:
    """A flash card's field without its markup and sounds. Other text with a < stays as it is."""
    is_html = is_html or has_card_markup(field)
    is_plain = not (is_html and re.search(r"[<&\[\n]", field))
    return field if is_plain else html_to_text(re.sub(r"\[sound:[^][]*\]", "", field))
