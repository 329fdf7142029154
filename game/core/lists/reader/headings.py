"""The lines around a list: its title, its header, the headings of its parts and its total."""

import re
from itertools import pairwise

from game.core.lists.reader.clues import is_one_word, is_prose, kind_named, most
from game.core.lists.reader.lines import Line, divided, is_run
from game.core.lists.reader.table import MOST_COLUMNS, SAMPLE, Table
from game.core.lists.sheets import trimmed

EDITED_HEADER = ("Word", "Meaning", "Example")  # Every quoted row under this one is an entry.
_LABEL = re.compile(
    r"(?i)name|date|class|teacher|topic|theme|title|subject|week|unit|lesson|grade|year|list|due"
    r"|homework|test|bonus|challenge|spelling|term|(?:mon|tues|wednes|thurs|fri)day"
)
_LIST_NAME = re.compile(r"(?i)\d|\b(?:words|spellings|vocabulary|group .)\b| (?:list|week|group)\b")
_ALSO_WORDS = ("front", "entry", "phrase", "expression", "lemma")


def find_header(lines: list[Line]) -> Line | None:
    is_first_row = True
    for line, below in pairwise([*lines[:12], *lines[:13][-1:]]):
        names = [*filter(str.strip, line.cells[:MOST_COLUMNS])]
        kinds = [*map(kind_named, names)]
        if {"word", "meaning"} <= {*kinds} and (is_first_row or all(kinds)):
            return line
        is_ruled_off = line.raw.startswith("|") and line.ends_block and not below.ends_block
        if is_first_row and line is not below and (is_ruled_off or _may_be_header(line, names)):
            return line
        is_first_row &= not (line.tail and is_one_word(line.head)) or is_form_field(line)
    return None


def _may_be_header(line: Line, names: list[str]) -> bool:
    if (kinds := [*map(kind_named, names)]) == ["language"] * 2:
        return True
    unknown = [name for name in names if not kind_named(name)]
    has_data = any(is_prose(name) or name[0].isdigit() for name in unknown)
    if len(names) < 2 or line.divider == "dash" or has_data:
        return False
    if line.text[:1].isupper() and ("meaning" in kinds[1:] or sorted(kinds) == ["", "word"]):
        return not re.search(r"\d", line.text)
    return bool({"word", "language"} & {*kinds}) and len(unknown) * 2 < len(kinds)


def without_headings(lines: list[Line], table: Table, has_title: bool | None) -> list[Line]:
    header = None if has_title is False else find_header(lines)
    table.names = trimmed(header.cells) if header else ()
    unlike_the_rest = _unlike_the_rest(lines)
    kept: list[Line] = []
    for at, line in enumerate(lines):
        is_heading = line.number in unlike_the_rest or _is_heading(
            line, is_top=not (kept or header)
        )
        if header:
            is_literal = table.names == EDITED_HEADER and line.raw.startswith('"')
            is_heading = (is_heading and not is_literal) or line.number < header.number
        elif not at and has_title is None:
            is_heading = is_heading or _is_title(line, lines[1:SAMPLE], table)
        elif not at:
            is_heading = bool(has_title)
        if header and trimmed(line.cells) == table.names:
            table.skip(line.number, line.text, "names the columns")
        elif is_heading and not at and not kind_named(line.text):
            table.title = line.text.strip("#*_: ")
            table.skip(line.number, line.text, "is read as the title")
        elif is_heading:
            table.skip(line.number, line.text, "is read as a heading or a note")
        else:
            kept.append(line)
    table.has_title = kept[:1] != lines[:1]
    return kept


def is_labelled_run(line: Line) -> bool:
    """As in "Week 3: cat, dog, fish" and "Monday: cat, dog", but not "class - group, set, kind"."""
    is_label = _LIST_NAME.search(line.head) or (_LABEL.fullmatch(line.head) and line.head.istitle())
    return line.divider == "dash" and bool(is_label) and is_run(divided(line, line.tail), 2)


def _is_heading(line: Line, *, is_top: bool) -> bool:
    if line.tail:
        is_total = re.fullmatch(r"(?i)(?:total|count)\W+\d[\d\W]*", line.text)
        return bool(is_total) or (is_top and is_form_field(line))
    if is_top and kind_named(line.head) == "word" and line.head not in _ALSO_WORDS:
        return True
    is_named = " " in line.head and line.head[:1].isupper() and _LIST_NAME.search(line.head)
    announces = line.text.endswith(":") and not (line.head.islower() and is_one_word(line.head))
    return bool(is_named or announces or re.match(r"#\D", line.raw))


def is_form_field(line: Line) -> bool:
    """As in "Name: ____" or "Spelling, week 3", but not "year - 365 days"."""
    is_capital = line.divider == "dash" and line.text[:1].isupper() and line.tail[:1].isupper()
    is_blank_or_number = re.match(r"(?!\d+ [a-z]).{0,20}(?:\d|__)", line.tail)
    is_value = is_blank_or_number or (is_capital and not is_prose(line.tail))
    return bool(_LABEL.fullmatch(line.head) and is_value) and not is_labelled_run(line)


def _is_title(line: Line, rest: list[Line], table: Table) -> bool:
    if not rest or is_labelled_run(line) or (line.is_marked if rest[0].is_marked else is_run(line)):
        return False
    signs = _signs_of_title(line, rest) * (len(rest) > 1)
    if line.text[:1].isupper() and not is_one_word(line.head):
        alike = (it.divider == line.divider and not is_one_word(it.text) for it in rest)
        signs += 2 * (not most(alike) or bool(_LIST_NAME.search(line.head)))
    if signs == 1 and line.text[:1].isupper() and len(line.text) > 2 and not is_prose(line.tail):
        table.doubt(line.text, "is read as an entry, but may be the title")
    return signs > 1


def _signs_of_title(line: Line, rest: list[Line]) -> int:
    """In how many ways a line differs from all the others. A missing number counts twice."""
    is_set_apart = line.ends_block and not rest[0].ends_block
    is_capital = line.text[:1].isupper() and all(it.text[:1].islower() for it in rest)
    is_shouted = line.text.isupper() and not any(it.head.isupper() for it in rest)
    is_divided_apart = all(it.divider != line.divider for it in rest)
    is_unnumbered = not line.is_marked and all(it.is_marked for it in rest)
    return is_set_apart + (is_capital or is_shouted) + is_divided_apart + 2 * is_unnumbered


def _unlike_the_rest(lines: list[Line]) -> set[int]:
    """A sentence among numbered lines, a letter, a `#` line, or what opens every block."""
    is_numbered, is_explained = most(it.is_marked for it in lines), most(it.tail for it in lines)
    pattern = "[A-Z]$" if is_explained else "[B-HJ-Z]$"
    found = {
        line.number
        for line in lines
        if not line.is_marked and not is_labelled_run(line)
        if re.match(pattern, line.text) or (is_numbered and re.match(r"[A-Z]\w* ", line.head))
    }
    comments = {it.number for it in lines if re.match(r"#\D", it.raw) and it.tail in it.text}
    found |= comments if len(comments) * 2 <= len(lines) else set()
    ends = [at for at, line in enumerate(lines, 1) if line.ends_block or at == len(lines)]
    blocks = [(lines[at], lines[at + 1 : end]) for at, end in pairwise([0, *ends]) if end > at + 1]
    are_headed = len(blocks) > 1 and all(
        first.text[:1].isupper() and not first.divider and _signs_of_title(first, rest)
        for first, rest in blocks
    )
    return found | {first.number for first, _ in blocks if are_headed}
