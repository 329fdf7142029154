"""Folds into an entry the lines below it that give its meaning or example, or that run on."""

import re
from collections import Counter
from itertools import pairwise

from game.core.lists.entries import LONGEST_MEANING, is_written_form
from game.core.lists.reader.clues import (
    PART_OF_SPEECH,
    is_foreign,
    is_one_word,
    is_sentence,
    is_term,
    reads_as_meaning,
    uses,
    word_and_aside,
)
from game.core.lists.reader.lines import DASH, Line, divided, is_run
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.source import NOTE
from game.core.lists.reader.table import Table
from game.core.lists.reader.wrapping import FULL_LINE, starts_entry

# A lone "n." or "v." may also number a line, but then no other script follows it.
_SENSE = re.compile(r"\s*+((?:(?:ad[jv]|v[ti])\. *(?=\w)|[nva]\. *(?=[^ -\u036f])).*)")
_CELL_OF = {"meaning": 1, "language": 1, "example": 2}


def has_meanings_below(lines: list[Line]) -> bool:
    """Flash-card sites and notes put a word on one line, and its meaning on the next."""
    below = [line for above, line in pairwise(lines) if _stands_over(above, line)]
    count = sum(_explains(line) and reads_as_meaning(line.text) for line in below)
    return count > 1 and count * 2 > len(below) and count * 6 > len(lines)


def _stands_over(above: Line, line: Line) -> bool:
    """A phrase could as well be a meaning, unless a far longer line follows it."""
    word = word_and_aside(above.head)[0]
    is_phrase = is_written_form(word) and word.count(" ") < 5 and above.text[-1] not in ".:!?"
    is_explained = len(line.text) > 2 * len(word) and not (starts_entry(line) or is_run(line))
    return not above.tail and (is_one_word(word) or (is_phrase and is_explained))


def folded(lines: list[Line], table: Table, *, is_strict: bool) -> list[Line]:
    """If the divider `is_strict`, the line below a lone word is its meaning, whatever it says."""
    labels = _labels(lines)
    entries: list[Line] = []
    for before, line in pairwise([*lines[:1], *lines]):
        kind, text = _labelled(line, before, labels)
        if kind == "word":
            entries += [divided(line, text, DASH)] if text else []
        elif not entries:
            entries.append(line)
        elif kind:
            entries[-1] = _with_field(entries[-1], line._replace(tail=text), kind, table)
        else:
            entries[-1:] = _joined(entries[-1], before, line, table, is_strict=is_strict)
    return entries


def _labels(lines: list[Line]) -> set[str]:
    """A label is no word if it comes twice."""
    pairs = (line for line in lines if line.divider == "dash")
    counts = Counter(line.head for line in pairs if re.match("[A-Z]|.*:", line.text))
    counts.update(it.text for it in lines if it.text in ("Term", "Definition"))
    return {head for head, count in counts.items() if count > 1 and kind_named(head)}


def _labelled(line: Line, before: Line, labels: set[str]) -> tuple[str, str]:
    """What the line's label, or a label alone on the line above, says that it is; and its text."""
    if found := re.match(r"(?i)(?:e\.g\.?[:,]? |eg[.:] ?|ex\. )(.+)", line.text):
        return "example", found[1]
    if sense := _SENSE.fullmatch(line.raw):
        return "meaning", sense[1]
    if line.head in labels:
        return kind_named(line.head), line.tail
    is_announced = before.head in labels and not before.tail
    return kind_named(before.head) if is_announced else "", line.text


def _joined(entry: Line, before: Line, line: Line, table: Table, *, is_strict: bool) -> list[Line]:
    """The entry with an unlabelled line folded in, or else the two of them."""
    if not is_strict and _runs_on(entry, before, line):
        table.doubt(line.text, "is read as part of the line above")
        return [divided(entry, f"{entry.text} {line.text}")]
    if _continues_cell(entry, before, line):
        return [entry._replace(cells=(*entry.cells[:-1], f"{entry.cells[-1]}\n{line.text}"))]
    is_lone = _is_lone_word(entry) or (table.divider == "line" and _is_lone_phrase(entry, line))
    is_below = is_lone and _is_meaning_below(line, before, table, is_strict=is_strict)
    if is_below or _is_sub_point(line, entry):
        kind = "meaning"
    else:
        kind = _kind_of_sentence(line, entry, table)
    return (
        [_with_field(entry, line._replace(tail=line.text), kind, table)] if kind else [entry, line]
    )


def _is_meaning_below(line: Line, before: Line, table: Table, *, is_strict: bool) -> bool:
    """In any layout, a line in another script is one, if it is close below or indented."""
    if table.divider == "line":
        return is_strict or _explains(line)
    is_below = line.raw[0].isspace() or not (before.ends_block or line.is_marked)
    return is_below and is_foreign(re.sub(r"^[a-z]+\. ?", "", line.text)[:1])


def _is_sub_point(line: Line, entry: Line) -> bool:
    """A bullet that is set in under a bare entry explains it, unless it is an entry itself."""
    indent, outer = (len(it.raw) - len(it.raw.lstrip()) for it in (line, entry))
    is_under = (
        line.is_marked and entry.is_marked and indent > outer + 1 and not entry.is_hash_heading
    )
    return is_under and not entry.tail and line.divider != "dash" and reads_as_meaning(line.text)


def _is_lone_word(entry: Line) -> bool:
    is_heading = kind_named(entry.head) == "group" or re.fullmatch("[A-Z]", entry.head)
    return not (entry.tail or is_heading) and is_term(entry.head)


def _is_lone_phrase(entry: Line, line: Line) -> bool:
    return " " in entry.head and _stands_over(entry, line) and not entry.is_hash_heading


def _with_field(entry: Line, line: Line, kind: str, table: Table) -> Line:
    """The entry with the line's tail as its meaning or example, if it has none yet."""
    if not line.tail:
        return entry
    meaning = "" if re.fullmatch(PART_OF_SPEECH, entry.tail) else entry.tail
    cells = [entry.head, meaning, *entry.cells[2:3], ""]
    if cells[at := _CELL_OF.get(kind, 0)]:
        table.skip(line.number, line.text, NOTE)
        return entry
    cells[at] = line.tail
    return entry._replace(divider="dash", tail=cells[1], cells=tuple(cells[:3]))


def _kind_of_sentence(line: Line, entry: Line, table: Table) -> str:
    """A sentence under a word and its meaning is an example, or else a note."""
    word = word_and_aside(entry.head)[0]
    if not (is_term(word) and _stands_as_sentence(line, table)):
        return ""
    is_entry = entry.divider == "dash" or (entry.text.islower() and not entry.tail)  # No title.
    if is_entry and uses(word, line.text):
        return "example"
    return "other" if entry.tail and is_term(entry.head) else ""


def _stands_as_sentence(line: Line, table: Table) -> bool:
    if table.divider == "dash" and re.fullmatch(r'\s+["“](?:[^\s"]+ ){2}[^"]*["”]\s*', line.raw):
        return True
    is_clause = line.divider in ("comma", "semicolon") and line.divider != table.divider
    return (is_clause or not line.tail) and is_sentence(line.text)


def _explains(line: Line) -> bool:
    is_labelled = bool(line.tail and re.fullmatch(PART_OF_SPEECH, line.head))
    is_listed = line.text.startswith((f"{line.head}, ", f"{line.head}; "))
    return line.raw[0] != "#" and (is_labelled or is_listed or not is_one_word(line.head))


def _continues_cell(entry: Line, before: Line, line: Line) -> bool:
    """Quizlet exports a meaning of several lines without quotes, so only the first has a tab."""
    filled = [*filter(None, entry.cells)]
    is_open = entry.divider == "tab" and len(filled) == 2 and not before.ends_block
    if not is_open or len(filled[1]) > LONGEST_MEANING:
        return False
    if "\t" in line.raw:  # Where tabs line things up, a meaning may go on below itself.
        return "\t\t" in entry.text and line.raw.startswith("\t\t") and "\t" not in line.text
    if line.divider == "dash" and is_term(line.head):
        return kind_named(line.head) in ("hint", "example", "other")
    return line.text[:1].islower() and not is_term(re.split(r"[|#@]|;(?! )", line.text)[0].strip())


def _runs_on(entry: Line, before: Line, line: Line) -> bool:
    """Whether the line may continue a meaning, though nothing in the two lines makes that sure."""
    is_open = len(before.text) >= FULL_LINE and before.text[-1] != "." and not before.ends_block
    has_room = entry.divider == "dash" and len(entry.tail) <= LONGEST_MEANING
    is_indented = line.raw[0].isspace() and not entry.raw[0].isspace()
    is_set_in = entry.is_marked or is_indented or reads_as_meaning(line.head)
    is_rest = line.text[:1].islower() and is_set_in and entry.text.endswith(before.text)
    return is_open and has_room and is_rest and not starts_entry(line)
