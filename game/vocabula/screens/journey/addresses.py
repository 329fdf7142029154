"""The addresses of the book's parts."""

from game.core.saves.links import LinkError
from game.core.saves.routes import Route

CONTENTS = "#/vocabula/journey"


def page_address(page: int | None) -> str:
    """With no page left to play, it leads to the contents."""
    return f"{CONTENTS}?page={page}" if page else CONTENTS


def chapter_address(chapter: int) -> str:
    return f"{CONTENTS}?chapter={chapter}"


def requested(route: Route, part: str, last: int) -> int | None:
    """The number in `?page=` or `?chapter=`, if the address has one."""
    if (text := route.query.get(part)) is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= last):
        raise LinkError(f"Journey has no such {part}. Its {part}s run from 1 to {last}.")
    return int(text)
