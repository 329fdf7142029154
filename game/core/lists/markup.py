"""The text of HTML: a whole page or document, or one field of a flash card."""

import re
from html.parser import HTMLParser

from game.core.lists.sheets import write_rows

_BLOCKS = {"p", "div", "br", "li", "dt", "h1", "h2", "h3", "h4", "h5", "h6"}
_OPENERS = {"h1": "# ", "h2": "## ", "h3": "### ", "li": "• ", "dd": "\t"}


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._row: list[list[str]] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.handle_endtag("table")
        elif tag in ("td", "th"):
            self._row.append([])
        elif self._row:
            self._row[-1].append(" " if tag in _BLOCKS else "")
        else:
            self.parts += "\n" if tag in _BLOCKS else "", _OPENERS.get(tag, "")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tr", "table") and self._row:
            cells = [" ".join("".join(cell).split()) for cell in self._row]
            self.parts.append("\n" + write_rows([cells], "\t")[:-1])
            self._row = []

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:  # That would be a script, a style sheet or the like.
            (self._row[-1] if self._row else self.parts).append(re.sub(r"\n\s*", " ", data))


def html_to_text(html: str) -> str:
    """A line for each paragraph, and for each row of a table."""
    parser = _Text()
    parser.feed(re.sub(r"<!\[+", "<!", html))  # Some Pythons raise an error for such a section.
    parser.close()
    parser.handle_endtag("table")
    return "".join(parser.parts).strip("\n")


def field_text(field: str, *, is_html: bool = False) -> str:
    """A flash card's field without its markup and sounds. Other text with a < stays as it is."""
    is_html = is_html or bool(re.search(r"<br ?/?>|</div>|&nbsp;|\[sound:", field))
    return html_to_text(re.sub(r"\[sound:[^][]*\]", "", field)) if is_html else field
