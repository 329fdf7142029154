"""A route is the part of an address after `#`, which names a screen and what it is to show."""

import re
from collections.abc import Mapping
from typing import NamedTuple

# A sentence's punctuation gets caught at the end of a link. No path, name or value ends in one.
PUNCTUATION = ".,;:!)]>\"'’”…"
TRACKING = ("utm_", "fbclid", "gclid", "igshid", "mc_")  # Mail and social sites add these names.


class Route(NamedTuple):
    path: str
    query: Mapping[str, str]

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        """Reads a route, with whatever mail and messaging programs have done to it undone.

        >>> Route.parse("#/scramble/daily?day=2026-12-01")
        Route(path='/scramble/daily', query={'day': '2026-12-01'})
        >>> Route.parse("#/lists/test?list=eNq%20rVg&amp;practice.?utm_source=x").fragment
        '#/lists/test?list=eNqrVg&practice'
        """
        text = "".join(unescaped(fragment).removeprefix("#").split())
        path, *pairs = (piece.rstrip(PUNCTUATION) for piece in re.split("[?&]", text))
        named = (pair.partition("=") for pair in pairs if pair and not pair.startswith(TRACKING))
        return cls("/" + path.strip("/"), {name: value for name, _, value in named})

    def with_query(self, **more: str) -> "Route":
        return Route(self.path, {**self.query, **more})

    @property
    def fragment(self) -> str:
        query = "&".join(f"{name}={value}" if value else name for name, value in self.query.items())
        return f"#{self.path}?{query}" if query else f"#{self.path}"


def unescaped(text: str) -> str:
    """Undoes the escapes that a link gets in HTML, and inside a mail filter's redirect.

    Our own links need no escapes, so every `%` is another program's. Two filters escape it twice.
    """
    if "%" in text:
        from urllib.parse import unquote  # Few addresses need it, and every start would wait.

        text = unquote(unquote(text))
    return text.replace("&amp;", "&")
