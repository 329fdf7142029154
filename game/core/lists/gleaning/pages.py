"""What a person would read on a web page or in a chapter of an EPUB."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from game.core.lists.markup import UNREAD

SLICE = 16_000  # characters of markup, which take a few milliseconds
_OPENING = re.compile(
    r"(?i)\s*+<(?:\?xml|!--|!doctype|html|head|body|meta|main|article|div|p|h1)\b"
)
_BREAKS = {
    **dict.fromkeys(("p", "div", "li", "dt", "tr", "blockquote", "figcaption", "section"), "\n\n"),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "\n\n"),
    **dict.fromkeys(("td", "th", "dd"), "\t"),
    "br": "\n",
}


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._unread = ""  # the element that is being passed over

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in UNREAD and not self._unread:
            self._unread = tag
        self.parts.append(_BREAKS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unread:
            self._unread = ""
        if _BREAKS.get(tag) == "\n\n":
            self.parts.append("\n\n")

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self.parts.append(re.sub(r"\s+", " ", data))


def is_page(text: str) -> bool:
    return bool(_OPENING.match(text))


def page_text(html: str) -> Iterator[str]:
    """Yields the text of each `SLICE` of markup, with an empty line between paragraphs.

    >>> "".join(page_text("<nav>Home</nav><p>A <i>wan</i> &lt;b&gt;")).strip()
    'A wan <b>'
    """
    page = _Page()
    for start in range(0, len(html), SLICE):
        # Some Pythons raise an error for a marked section.
        page.feed(re.sub(r"<!\[+", "<!", html[start : start + SLICE]))
        if start + SLICE >= len(html):
            page.close()
        yield "".join(page.parts)
        page.parts.clear()
