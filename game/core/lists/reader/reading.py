"""From text to the entries of a list. The layouts each read it, and the best reading wins."""

from game.core.lists.choices import Choices
from game.core.lists.files import LARGEST_FILE
from game.core.lists.reader.check import judge
from game.core.lists.reader.choosing import Layout, best_reading
from game.core.lists.reader.cleaning import as_typed, cleaned, needs_markdown
from game.core.lists.reader.gathering import Reading, gather
from game.core.lists.reader.layouts import LAYOUTS
from game.core.lists.reader.source import Source
from game.core.words import Words

__all__ = ["Reading", "packages_for", "read_list"]

MOST_DOUBTS = 5
_GUESS = Choices()


def read_list(text: str, words: Words, choices: Choices = _GUESS) -> Reading:
    """Raises `SheetError` past the limits, and for a format that is not read."""
    source = Source(cleaned(text), words, choices)
    reading = _exported(source) or best_reading(
        Source(as_typed(source.text, words), words, choices), LAYOUTS
    )
    reading.table.doubts = [*dict.fromkeys(reading.table.doubts)][:MOST_DOUBTS]
    return reading


def packages_for(text: str, words: Words) -> set[str]:
    """The libraries that a page must load before it reads this text."""
    if len(text) > LARGEST_FILE:  # It is refused unread.
        return set()
    source = Source(cleaned(text), words, _GUESS)
    export = _export_layout(source)
    if export and not export.package:
        return set()
    markdown = {"markdown_it"} if needs_markdown(source.text) else set()
    return markdown | {export.package} if export else markdown


def _export_layout(source: Source) -> Layout | None:
    return next((it for it in LAYOUTS if it.is_export and it.test(source)), None)


def _exported(source: Source) -> Reading | None:
    export = _export_layout(source)
    if not (table := export and export.parse(source)):
        return None
    reading = gather(table, source)
    table.doubts += judge(reading, source.words, []).doubts
    return reading
