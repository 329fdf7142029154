"""Most lines of a list share one shape. A line of another shape, with no headword, is a remark."""

import re
from collections import Counter

from game.core.lists.entries import is_written_form
from game.core.lists.reader.clues import is_sentence, most
from game.core.lists.reader.lines import (
    Line,
    blocks_of,
    has_headword,
    is_paragraph,
    is_run,
    shape_of,
)
from game.core.lists.reader.table import Table

FEWEST_ALIKE = 3
FEWEST_MARKED = 8  # Beside so many numbered or bulleted entries, other lines are none.


def without_remarks(lines: list[Line], table: Table) -> list[Line]:
    remarks = _remarks(lines)
    for line in lines:
        if line.number in remarks:
            leave_out = table.skip if is_paragraph(line) else table.lose
            leave_out(line.number, line.text, "is read as a remark")
    return [line for line in lines if line.number not in remarks]


def _remarks(lines: list[Line]) -> set[int]:
    """A long phrase may be an entry of any shape, unless it stands in a passage of remarks."""
    shapes = Counter(map(shape_of, filter(has_headword, lines)))
    if shapes.total() < FEWEST_ALIKE:
        return set()
    usual = max(shapes, key=lambda shape: shapes[shape] * (2 if shape[1] else 1))
    is_lower = most(line.text[:1].islower() for line in lines if shape_of(line) == usual)
    if most(" " in line.text and _is_phrase(line) for line in lines):
        lines = [line for line in lines if not (line.text[0].islower() and _is_phrase(line))]
    found = _unmarked(lines)
    for block in blocks_of(lines):
        unusual = [line for line in block if shape_of(line) != usual]
        strays = [line for line in unusual if not has_headword(line)]
        is_passage = len(strays) >= FEWEST_ALIKE and len(strays) * 2 > len(block)
        found.update(it.number for it in unusual if is_passage or _is_said(it, is_lower=is_lower))
    return found


def _is_phrase(line: Line) -> bool:
    return is_written_form(line.text) and not (line.tail or line.text.endswith("."))


def _unmarked(lines: list[Line]) -> set[int]:
    """An entry may have lost its bullet, but then it stands among those that have one."""
    marked = sum(line.is_marked and not line.is_hash_heading for line in lines)
    if marked < max(FEWEST_MARKED, 2 * (len(lines) - marked)):
        return set()
    found = set()
    for block in blocks_of(lines):
        dividers = {line.divider for line in block if line.is_marked}
        unmarked = (line for line in block if not line.is_marked and not is_run(line, 5))
        found |= {
            it.number for it in unmarked if it.divider not in dividers or not has_headword(it)
        }
    return found


def _is_said(line: Line, *, is_lower: bool) -> bool:
    """Among entries in lower case, its capital shows a sentence, even without a stop."""
    if line.divider not in ("", "comma") or is_run(line):
        return False
    is_capital = is_lower and re.match(r"[A-Z]\S*(?: [\w'’]+){3}", line.text)
    return bool(is_capital) or (is_sentence(line.text) and not has_headword(line))
