"""Finds the row that names a table's columns."""

import re

from game.core.lists.reader.clues import (
    PART_OF_SPEECH,
    PRONUNCIATION,
    has_letters,
    has_little_word,
    is_english,
    is_foreign,
    is_one_word,
    most,
    reads_as_meaning,
    word_and_aside,
)
from game.core.lists.reader.lines import Line, divided, is_run
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.table import DELIMITERS, MOST_COLUMNS
from game.core.lists.sheets import read_rows, trimmed
from game.core.words import Words

LIST_NAME = re.compile(r"(?i)\d|\b(?:words|spellings|vocabulary|group .)\b| (?:list|week|group)\b")
FORM_LABEL = re.compile(
    r"(?i)name|date|class|teacher|topic|theme|title|subject|week|unit|lesson|grade|year|list|due"
    r"|level|homework|test|bonus|challenge|spelling|term|(?:mon|tues|wednes|thurs|fri)day"
)
_PLAIN_HEADER = re.compile(  # Each name could be a word, but not beside the other.
    r"(?i)eng?[,;\t|]|(?:key|name|text|item)\W+value$|q(?:uestion)?\W+a(?:nswer)?$|source\W+target$"
    r"|a\W+b$"
)
_PART = "(?i)term|grade|year|level|(?:sub)?list"  # These name a group only before a number.
_SOUNDS = re.compile(r"(?:(?:-\w+|[b-df-hj-np-tv-z]{1,3}|\w_\w)(?:, |$))+")  # As in "sh, ch, -at".
_DEEPEST = 12  # The lines that may stand above a header.


def find_header(lines: list[Line], words: Words) -> Line | None:
    is_first_row = True
    for at, line in enumerate(lines[:_DEEPEST]):
        kinds = [*map(kind_named, _names(line))]
        if {"word", "meaning"} <= {*kinds} and (is_first_row or all(kinds)):
            return line
        if is_first_row and _heads(line, lines[at + 1 : at + 9], words):
            return line
        is_first_row &= not _is_entry(line)
    return None


def may_be_entry(header: Line, words: Words) -> bool:
    is_known = any(map(kind_named, header.cells)) or _has_known_names(header)
    return not is_known and is_english(header.head, words)


def _is_entry(line: Line) -> bool:
    is_divided = bool(line.tail) and is_one_word(line.head)
    return is_divided and not (is_form_field(line) or line.is_hash_heading)


def is_form_field(line: Line) -> bool:
    """As in "Name: ____" or "Spelling, week 3", but not "year - 365 days"."""
    if not FORM_LABEL.fullmatch(line.head) or is_labelled_run(line):
        return False
    is_capital = line.divider == "dash" and line.text[:1].isupper() and line.tail[:1].isupper()
    is_blank_or_number = re.match(r"(?!\d+ [a-z]).{0,20}(?:\d|__)", line.tail)
    return bool(is_blank_or_number or (is_capital and not reads_as_meaning(line.tail)))


def is_labelled_run(line: Line) -> bool:
    """As in "Week 3: cat, dog, fish" and "Monday: cat, dog", but not "class - group, set, kind"."""
    if line.divider != "dash":
        return False
    is_label = FORM_LABEL.fullmatch(line.head) and line.head.istitle()
    if not (is_label or LIST_NAME.search(line.head)) or _SOUNDS.fullmatch(line.tail[:80]):
        return False
    return is_run(divided(line, line.tail), 2)


def _names(line: Line) -> list[str]:
    cells = line.text.split(":") if line.divider == "dash" and ":" in line.tail else line.cells
    return [*filter(str.strip, cells[:MOST_COLUMNS])]


def _heads(line: Line, below: list[Line], words: Words) -> bool:
    if not below or (line.is_hash_heading and line.divider != below[0].divider):
        return False
    if line.raw.startswith("|") and line.ends_block and not below[0].ends_block:
        return not _holds_entries(_names(line), words)
    return _has_known_names(line) or _is_unlike_rows(line, below, words)


def _holds_entries(names: list[str], words: Words) -> bool:
    """Markdown rules off the first row of every table, even where that row is only more words."""
    if any(map(kind_named, names[:2])):
        return False
    is_plain = all(name == name.lower() for name in names) or any(map(has_little_word, names))
    return is_plain and any(is_english(name, words) for name in names[:2])


def _has_known_names(line: Line) -> bool:
    kinds = [*map(kind_named, names := _names(line))]
    is_plain = _PLAIN_HEADER.match(line.text) or (kinds[:2] == ["word", "other"] and kinds[2:])
    if kinds == ["language"] * 2 or (line.divider != "dash" and is_plain):
        return True
    if len(names) < 2 or line.divider == "dash" or any(map(_is_data, names)):
        return False
    is_marked_out = line.text[:1].isupper() or (names[2:] and ", " not in line.text)
    if is_marked_out and ("meaning" in kinds[1:] or sorted(kinds) == ["", "word"]):
        return not re.search(r"\d", line.text)
    return bool({"word", "language"} & {*kinds}) and kinds.count("") * 2 < len(kinds)


def _is_data(name: str) -> bool:
    return not kind_named(name) and (reads_as_meaning(name) or name[0].isdigit())


def _is_unlike_rows(line: Line, below: list[Line], words: Words) -> bool:
    """A header in any language differs in kind from what stands under it, in two ways or more."""
    if line.divider not in DELIMITERS or line.is_marked or len(below) < 2:
        return False
    raws = [each.raw[:2000] for each in (line, *below)]
    rows = [trimmed(row.cells) for row in read_rows(raws, DELIMITERS[line.divider])]
    if any(map(has_little_word, rows[0])):
        return False
    columns = [*zip(*rows[:1], *(row for row in rows[1:] if row[1:]), strict=False)]
    return _differences(columns, words) > 1


def _differences(columns: list[tuple[str, ...]], words: Words) -> int:
    named = [column for column in columns if column[0] and column[2:]]
    in_kind = sum(_differs_in_kind(name, cells, words) for name, *cells in named)
    is_capital = all(name[0].isupper() and most(map(str.islower, it)) for name, *it in named[:2])
    return in_kind + 1 if is_capital and in_kind else in_kind


def _differs_in_kind(name: str, cells: list[str], words: Words) -> bool:
    kinds = {_kind_of(cell, words) for cell in cells if cell}
    return len(kinds) == 1 and kinds != {""} and _kind_of(name, words) not in kinds


def _kind_of(cell: str, words: Words) -> str:
    if not has_letters(cell):
        return "number"
    if re.fullmatch(PRONUNCIATION, cell):
        return "sound"
    if re.fullmatch(PART_OF_SPEECH, cell):
        return "label"
    if is_foreign(cell):
        return "foreign"
    return "English" if is_english(cell, words) else ""


def is_numbered_part(line: Line) -> bool:
    """As in "Unit 4: The Sea" and "Week of May 5"."""
    found = re.fullmatch(
        r"\W*([A-Za-z]+) ?(?:of \w+\.? )?\d+(?:th)?(?:(?: and)? [A-Za-z]+ ?\d+)*\W*",
        word_and_aside(line.head)[0],
    )
    is_part = found and (kind_named(found[1]) == "group" or re.fullmatch(_PART, found[1]))
    is_part = is_part or re.match(r"Week (?i:beg\w*|commencing)\W+\d", line.text)
    return bool(is_part) and not is_labelled_run(line)
