"""Every piece of a text must be in an entry, or be shown as left out and look like no entry."""

import re
from collections import Counter
from collections.abc import Sequence

from game.core.lists.reader.check.entry_faults import MOST_JUDGED
from game.core.lists.reader.check.faults import Fault
from game.core.lists.reader.clues import PART_OF_SPEECH, is_foreign, is_term, reads_as_meaning
from game.core.lists.reader.gathering import Reading
from game.core.lists.reader.lines import Line
from game.core.lists.reader.names import kind_named

_TOKEN = re.compile(r"[A-Za-z]{3,}|\w{3,}")
_LOST = Fault("is among what could not be read as any entry", 1.0, fewest=2)
_PASSED_OVER = Fault("is left out, though it is set out like the entries")
_OTHER_LIST = Fault("is left out, though it and the lines below look like another list")
_UNEXPLAINED = Fault("is left with no meaning, though its line seems to give one", 0.5)


def unaccounted(reading: Reading, lines: Sequence[Line]) -> dict[Fault, Sequence[str]]:
    return {
        _LOST: [*reading.table.lost, *_untouched(reading, lines)],
        _PASSED_OVER: _passed_over(reading, lines),
        _OTHER_LIST: _other_list(reading, lines),
        _UNEXPLAINED: _unexplained(reading),
    }


def _untouched(reading: Reading, lines: Sequence[Line]) -> list[str]:
    """Gives the lines of which nothing is in the table, though no reason says why."""
    table = reading.table
    cells = " ".join(" ".join(row.cells) for row in table.rows)
    taken, explained = {*_TOKEN.findall(cells)}, {each.line for each in table.skipped}
    others = (line.text for line in lines if line.number not in explained)
    return [text for text in others if _is_content(text) and taken.isdisjoint(_TOKEN.findall(text))]


def _is_content(text: str) -> bool:
    is_label = text.endswith((":", "：")) or kind_named(re.split("[:：]", text)[0])
    is_grammar = re.fullmatch(PART_OF_SPEECH, text)
    return bool(re.search(r"[^\W\d]{3}", text)) and not (is_label or is_grammar)


def _passed_over(reading: Reading, lines: Sequence[Line]) -> list[str]:
    """Gives the titles, headings and notes that have a headword and the shape of most entries."""
    if not any(entry.meaning for entry in reading.words):
        return []
    starts = {row.line for row in reading.table.rows}
    shapes = Counter(_shape(line) for line in lines if line.number in starts)
    [(usual, _)] = shapes.most_common(1) or [((), 0)]
    aside = {each.line for each in reading.table.skipped if not each.is_entry} - starts
    alike = (line for line in lines if line.number in aside and _shape(line) == usual)
    return [line.text for line in alike if line.tail and _is_like_entry(line, reading)]


def _other_list(reading: Reading, lines: Sequence[Line]) -> list[str]:
    """Gives each line that is left out with the next two, if all are a term and one cell more."""
    aside = {each.line for each in reading.table.skipped if not each.is_entry}
    pairs = {
        line.number: line
        for line in lines
        if line.number in aside and len(line.cells) == 2 and line.divider != "dash"
        if any(map(is_term, line.cells))
    }
    return [line.text for at, line in pairs.items() if at + 1 in pairs and at + 2 in pairs]


def _is_like_entry(line: Line, reading: Reading) -> bool:
    is_header = line.cells[:1] == reading.table.names[:1] or kind_named(line.head)
    return is_term(line.head) and not is_header


def _shape(line: Line) -> tuple[object, ...]:
    return re.sub(r"\d+", "0", line.marker), line.divider, line.text[:1].isupper()


def _unexplained(reading: Reading) -> list[str]:
    """Gives the words without a meaning whose rows hold text that could be one."""
    bare = {entry.written for entry in reading.words if not (entry.meaning or entry.example)}
    names = dict(enumerate(reading.table.names))
    found: list[str] = []
    for row in reading.table.rows[:MOST_JUDGED] if bare else ():
        beside = (
            cell
            for at, (cell, role) in enumerate(zip(row.cells, reading.roles, strict=False))
            if role != "group" and cell not in bare
            if is_foreign(cell) or (role != "word" and not kind_named(names.get(at, "")))
        )
        if any(map(reads_as_meaning, beside)):
            found += (cell for cell in row.cells if cell in bare)
    return found
