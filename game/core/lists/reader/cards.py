"""Entries that take several lines: with labels, with the meaning below, or running on."""

import re
from collections import Counter
from itertools import pairwise

from game.core.lists.entries import LONGEST_MEANING
from game.core.lists.reader.clues import PART_OF_SPEECH, is_one_word, is_prose, is_term, kind_named
from game.core.lists.reader.lines import Line, divided
from game.core.lists.reader.table import Table

NOTE = "is read as a note on the word above"
FULL_LINE = 45  # In characters. A shorter line was not broken for want of room.


def without_notes(lines: list[Line], table: Table) -> list[Line]:
    """Sets aside a line that only says how a word sounds, or that it is one of several nouns."""
    counts = Counter(line.text for line in lines)
    kept = []
    for line in lines:
        is_label = counts[line.text] > 1 and re.fullmatch(rf"[*_]?{PART_OF_SPEECH}[*_]?", line.text)
        if is_label or re.fullmatch(r"/[^/]+/|\[[^] ,]+\]", line.text):
            table.skip(line.number, line.text, NOTE)
        else:
            kept.append(line)
    return kept


def has_meanings_below(lines: list[Line]) -> bool:
    """Flash-card sites and notes put a word on one line, and its meaning on the next."""
    below = [line for above, line in pairwise(lines) if not above.tail and is_one_word(above.head)]
    count = sum(_explains(line) and is_prose(line.text) for line in below)
    return count > 1 and count * 2 > len(below) and count * 6 > len(lines)


def folded(lines: list[Line], table: Table, *, is_chosen: bool) -> list[Line]:
    """Folds each line that only adds to an entry into it. A label is no word if it comes twice."""
    pairs = (line for line in lines if line.divider == "dash")
    labels = Counter(line.head for line in pairs if re.match("[A-Z]|.*:", line.text))
    entries: list[Line] = []
    for before, line in pairwise([*lines[:1], *lines]):
        above, text, kind = entries[-1] if entries else None, line.text, ""
        if labels[line.head] > 1 and (kind := kind_named(line.head)):
            text = line.tail
        elif labels[before.head] > 1 and not before.tail:
            kind = kind_named(before.head)
        if above and not kind and not is_chosen and _runs_on(above, before, line):
            entries[-1] = divided(above, f"{above.text} {text}")
            table.doubt(text, "is read as part of the line above")
        elif not above or (kind := kind or _kind_of(line, above, table, is_chosen)) in ("", "word"):
            entries.append(divided(line, text) if kind == "word" else line)
        elif text:
            meaning = "" if re.fullmatch(PART_OF_SPEECH, above.tail) else above.tail
            cells = [above.head, meaning, *above.cells[2:3], ""]
            at = {"meaning": 1, "language": 1, "example": 2}.get(kind, 0)
            if cells[at]:
                table.skip(line.number, line.text, NOTE)
            else:
                cells[at] = text
                entries[-1] = above._replace(divider="dash", tail=cells[1], cells=tuple(cells[:3]))
    return entries


def _kind_of(line: Line, above: Line, table: Table, is_chosen: bool) -> str:
    """What a line with no label adds to the entry above it, or "" if it is an entry itself."""
    if table.divider == "line" and not above.tail and is_term(above.head):
        return "meaning" if is_chosen or _explains(line) else ""
    is_whole = not line.tail or (line.divider == "comma" and table.divider != "comma")
    is_sentence = is_whole and re.fullmatch(r"\W*[A-Z](?:\S* ){3}.*[.!?]\W*", line.text[:400])
    if not (is_sentence and above.tail and is_term(above.head)):
        return ""
    is_example = above.divider == "dash" and above.head[:3].lower() in line.text.lower()
    return "example" if is_example else "other"


def _explains(line: Line) -> bool:
    is_labelled = bool(line.tail and re.fullmatch(PART_OF_SPEECH, line.head))
    is_listed = line.text.startswith((f"{line.head}, ", f"{line.head}; "))
    return line.raw[0] != "#" and (is_labelled or is_listed or not is_one_word(line.head))


def _runs_on(entry: Line, before: Line, line: Line) -> bool:
    """Whether the line continues a meaning, as in text that is copied from a PDF."""
    is_open = len(before.text) >= FULL_LINE and not before.ends_block and before.text[-1] != "."
    is_entry = line.is_marked or not line.text[:1].islower() or (line.tail and is_term(line.head))
    is_indented = line.raw[0].isspace() and not entry.raw[0].isspace()
    is_set_in = entry.is_marked or is_indented or is_prose(line.head)
    has_room = entry.divider == "dash" and len(entry.tail) <= LONGEST_MEANING
    return is_open and is_set_in and has_room and not is_entry
