"""From text to the entries of a list. The layouts each read it, and the best reading wins."""

from dataclasses import replace

from game.core.lists.choices import Choices
from game.core.lists.reader.check.verdict import judge
from game.core.lists.reader.choosing import best_reading
from game.core.lists.reader.cleaning import as_typed, cleaned, is_written_for_editing
from game.core.lists.reader.gathering import Reading, gather
from game.core.lists.reader.layouts import LAYOUTS
from game.core.lists.reader.source import Source
from game.core.lists.reader.surroundings import without_surroundings
from game.core.lists.reader.table import HEADING, Skipped, Table
from game.core.lists.reader.wrapping import unwrapped
from game.core.words import Words

__all__ = ["LIBRARIES", "Reading", "read_list"]

LIBRARIES = ("markdown_it", "yaml")
MOST_DOUBTS = 5
_GUESS = Choices()


def read_list(text: str, words: Words, choices: Choices = _GUESS) -> Reading:
    """Raises `SheetError` past the limits, and for a format that is not read.

    If the text needs one of `LIBRARIES` that is not loaded, `ModuleNotFoundError` names it.
    """
    source = Source(cleaned(text), words, choices)
    reading = _exported(source) or _typed(source)
    table = reading.table
    table.doubts = [*dict.fromkeys(table.doubts)][:MOST_DOUBTS]
    table.skipped = [it for it in table.skipped if not _names_group(it, reading)]
    return reading


def _exported(source: Source) -> Reading | None:
    export = next((it for it in LAYOUTS if it.is_export and it.test(source)), None)
    if not (table := export and export.parse(source)):
        return None
    reading = gather(table, source)
    table.doubts += judge(reading, source.words, []).doubts
    return reading


def _typed(source: Source) -> Reading:
    text, around = as_typed(source.text, source.words), Table()
    if not (source.choices.divider or is_written_for_editing(text)):
        text = unwrapped(text)
    if source.choices.has_title is not False:
        text, around = without_surroundings(text)
    reading = best_reading(replace(source, text=text), LAYOUTS)
    table = reading.table
    table.skipped = sorted([*around.skipped, *table.skipped], key=lambda each: each.line)
    table.doubts += around.doubts
    return reading


def _names_group(skipped: Skipped, reading: Reading) -> bool:
    """The heading of one of several groups is used, and so not left out."""
    is_group = (
        len(reading.groups) > 1 and reading.table.headings.get(skipped.line) in reading.groups
    )
    return is_group and skipped.reason.endswith(f"{HEADING}.")
