"""The lines around a list: its title, the headings of its groups, its notes and its total."""

import re
from itertools import dropwhile, pairwise

from game.core.lists.reader.clues import is_foreign, is_one_word, is_term, most, reads_as_meaning
from game.core.lists.reader.headers import (
    LIST_NAME,
    find_header,
    is_form_field,
    is_labelled_run,
    is_numbered_part,
    may_be_entry,
)
from game.core.lists.reader.lines import Line, is_date, is_run
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.source import Source
from game.core.lists.reader.table import ENTRY_COLUMNS, HEADING, SAMPLE, Table
from game.core.lists.reader.wrapping import FULL_LINE
from game.core.lists.sheets import trimmed

LONGEST_HEADING = 60
_ALSO_WORDS = ("front", "entry", "phrase", "expression", "lemma", "idiom", "headword")


def without_headings(lines: list[Line], table: Table, source: Source) -> list[Line]:
    has_title = source.choices.has_title
    header = None if has_title is False else find_header(lines, source.words)
    table.names = trimmed(header.cells) if header else ()
    if header:
        headings = _around_table(lines, header, table)
        if has_title is None and may_be_entry(header, source.words):
            table.doubt(header.text, "is read as the names of the columns, but may be an entry")
    else:
        headings = _around_list(lines, table, has_title)
    kept: list[Line] = []
    for line in lines:
        if header and trimmed(line.cells) == table.names:
            table.skip(line.number, line.text, "names the columns")
        elif line.number in headings:
            set_aside(line, table, is_first=line is lines[0])
        else:
            kept.append(line)
    table.has_title = kept[:1] != lines[:1]
    return kept


def set_aside(line: Line, table: Table, *, is_first: bool) -> None:
    """Records a line that is no entry as the title, the heading of a group, or a note."""
    name = line.text.strip("#*_:=-–—[] ")
    if is_first and not kind_named(line.text):
        table.title = name
        table.skip(line.number, line.text, "is read as the title")
    elif line.is_marked and line.raw.lstrip()[0] not in "#>" and is_term(line.head):
        table.lose(line.number, line.text, HEADING)
        return
    else:
        table.skip(line.number, line.text, HEADING)
    if _names_group(line, name):
        table.headings[line.number] = name


def set_all_aside(lines: list[Line], table: Table, source: Source) -> None:
    """For a layout that has no use for these lines, whatever they are."""
    for line in lines:
        set_aside(line, table, is_first=line.number == source.lines[0].number)
    table.lost += (line.text for line in lines if _could_be_entry(line))
    table.has_title = bool(lines) and lines[0].number == source.lines[0].number


def is_heading(line: Line) -> bool:
    """Whether the line is one wherever it stands."""
    if line.tail:
        is_total = re.fullmatch(r"(?i)(?:total|count)\W+\d[\d\W]*", line.text)
        is_part = is_numbered_part(line) or _is_long_title(line)
        return bool(is_total or (line.divider == "dash" and is_part))
    is_named = re.match(r"(?:\d+[a-z]{2} (?=[A-Z])|[A-Z]\S* )", line.head) and LIST_NAME.search(
        line.head
    )
    is_marked = _announces(line) or line.is_hash_heading
    return bool(is_named or is_marked or is_numbered_part(line) or is_date(line.text))


def _is_long_title(line: Line) -> bool:
    """As in "SAT Words You Must Know - A"."""
    has_capitals = re.fullmatch(r"(?:[A-Z\d]\S*+ ?){4,9}", line.head[:80])
    return bool(has_capitals and LIST_NAME.search(line.head)) and not is_labelled_run(line)


def _announces(line: Line) -> bool:
    return line.text.endswith(":") and not (line.head.islower() and is_one_word(line.head))


def _names_group(line: Line, name: str) -> bool:
    if not 1 < len(name) <= LONGEST_HEADING or kind_named(name) == "word":
        return False
    if line.is_hash_heading or is_numbered_part(line):
        return True
    return not (line.tail or name.endswith((".", "!")) or name.islower() or name.count(" ") > 4)


def _around_table(lines: list[Line], header: Line, table: Table) -> set[int]:
    """Every quoted row under the header that we write for editing is an entry."""
    outside = [line for line in lines if _is_outside(line, header)]
    table.lost += (line.text for line in outside if _could_be_entry(line))
    if table.names == ENTRY_COLUMNS:
        lines = [line for line in lines if not line.raw.startswith('"')]
    return _anywhere(lines) | {line.number for line in outside}


def _is_outside(line: Line, header: Line) -> bool:
    return line.number < header.number or (header.raw[0] == "|" and line.raw[0] != "|")


def _could_be_entry(line: Line) -> bool:
    if is_heading(line) or is_form_field(line) or line.raw[0] == ">":
        return False
    is_divided = line.divider not in ("", "comma") and is_one_word(line.head)
    return is_divided or line.text[:1].islower()


def _around_list(lines: list[Line], table: Table, has_title: bool | None) -> set[int]:
    if not lines:
        return set()
    found, first = _anywhere(lines), lines[0]
    if has_title is None:
        is_plain_title = first.number in found or _opens_form(first)
        has_title = is_plain_title or _is_title(first, lines[1:SAMPLE], table)
    if not has_title:
        return found - {first.number}
    found.add(first.number)
    for line in lines:
        if line.number not in found and not _opens_form(line):
            break
        found.add(line.number)
    return found


def _opens_form(line: Line) -> bool:
    """Above the first entry, "Name: ____" and "Words" are no entries."""
    if line.tail:
        return is_form_field(line)
    return kind_named(line.head) == "word" and line.head not in _ALSO_WORDS


def _anywhere(lines: list[Line]) -> set[int]:
    found = {line.number for line in lines if is_heading(line)}
    found |= _unlike_the_rest(lines) | _comments(lines) | _block_openers(lines)
    found |= {it.number for up, it in pairwise(lines) if up.number in found and _ends_note(up, it)}
    return found | _capitals_among_pairs(lines) | _capitals_above(lines, found)


def _ends_note(note: Line, line: Line) -> bool:
    is_open = len(note.text) >= FULL_LINE and not note.ends_block and note.text[-1] not in ".:!"
    is_rest = not (note.is_marked or line.is_marked) and line.text[:1].islower()
    return is_open and is_rest and (line.ends_block or reads_as_meaning(line.head))


def _capitals_above(lines: list[Line], headings: set[int]) -> set[int]:
    """A capital that opens a block is a heading above another, or above pairs in lower case."""
    is_lower = most(line.text[:1].islower() for line in lines)
    openers = {line.number for above, line in pairwise(lines) if above.ends_block and is_lower}
    found = set()
    for line, below in pairwise(lines):
        is_alone = line.text[:1].isupper() and not (line.tail or line.is_marked)
        if below.number in headings:
            is_over = line is lines[0] or (line.number in openers and not line.ends_block)
        else:
            is_phrase = " " in line.text and line.text[-1].isalpha() and line.number in openers
            is_over = is_phrase and bool(below.tail) and not below.ends_block
        if is_alone and is_over:
            found.add(line.number)
    return found


def _is_title(line: Line, rest: list[Line], table: Table) -> bool:
    if not rest or _is_plainly_entry(line, rest[0]):
        return False
    signs = _signs_of_title(line, rest) if rest[1:] else 0
    if _is_named_like_title(line, rest):
        if not (signs or LIST_NAME.search(line.head)) and any(map(_is_phrase, rest)):
            table.doubt(line.text, "is read as the title, but may be an entry")
        return True
    if signs == 1 and _could_be_title(line):
        table.doubt(line.text, "is read as an entry, but may be the title")
    return signs > 1


def _is_phrase(line: Line) -> bool:
    return not line.tail and is_term(line.text) and not is_one_word(line.text)


def _is_plainly_entry(line: Line, below: Line) -> bool:
    is_meaning = line.tail[:1].islower() or is_foreign(line.tail)
    is_pair = (is_meaning and is_one_word(line.head)) or re.match(r"\w+[#@]\w", line.text)
    is_like_rest = line.is_marked if below.is_marked else is_run(line)
    return bool(is_pair) or is_like_rest or is_labelled_run(line)


def _could_be_title(line: Line) -> bool:
    return line.text[:1].isupper() and len(line.text) > 2 and not reads_as_meaning(line.tail)


def _is_named_like_title(line: Line, rest: list[Line]) -> bool:
    if not line.text[:1].isupper() or is_one_word(line.head):
        return False
    alike = (it.divider == line.divider and not is_one_word(it.text) for it in rest)
    return not most(alike) or bool(LIST_NAME.search(line.head))


def _signs_of_title(line: Line, rest: list[Line]) -> int:
    """In how many ways a line differs from all the others.

    A missing number counts twice, and so does an empty line that is the only one in a list.
    """
    is_unnumbered = not line.is_marked and all(it.is_marked for it in rest)
    signs = (
        line.ends_block and not rest[0].ends_block,
        line.ends_block and len(rest) > 3 and not any(it.ends_block for it in rest[:-1]),
        _differs_in_case(line, rest),
        all(it.divider != line.divider for it in rest),
        is_unnumbered,
        is_unnumbered,
    )
    return signs.count(True)


def _differs_in_case(line: Line, rest: list[Line]) -> bool:
    is_capital = line.text[:1].isupper() and all(it.text[:1].islower() for it in rest)
    return is_capital or (line.text.isupper() and not any(it.head.isupper() for it in rest))


def _unlike_the_rest(lines: list[Line]) -> set[int]:
    """A sentence among numbered lines, or a letter of the alphabet."""
    letter = "[A-Z]$" if most(it.tail for it in lines) else "[B-HJ-Z]$"
    is_numbered = most(it.is_marked for it in lines)
    unmarked = (line for line in lines if not line.is_marked and not is_labelled_run(line))
    return {it.number for it in unmarked if re.match(letter, it.text) or _is_aside(it, is_numbered)}


def _capitals_among_pairs(lines: list[Line]) -> set[int]:
    """As "Nouns" and "Verbs" are, if all the words with meanings stand under such lines."""
    others = [at for at, line in enumerate(lines) if not _is_pair(line)]
    sizes = [following - at - 1 for at, following in pairwise([*others, len(lines)])]
    groups = [*dropwhile(lambda size: not size, sizes)]
    are_capitals = all(lines[at].text[:1].isupper() and not lines[at].is_marked for at in others)
    is_headed = others[:1] == [0] and groups[1:] and are_capitals
    if not is_headed or min(groups) < (1 if lines[-1].is_marked else 2):
        return set()
    return {lines[at].number for at in others}


def _is_pair(line: Line) -> bool:
    is_clause = line.text.startswith(f"{line.head}, ") and not line.is_marked
    is_clause = is_clause and line.text.replace(" and ", " ").istitle()
    return bool(line.tail) and not (is_clause or is_heading(line))


def _is_aside(line: Line, is_numbered: bool) -> bool:
    return is_numbered and bool(re.match(r"[A-Z]\w* ", line.head))


def _comments(lines: list[Line]) -> set[int]:
    """The `#` lines, unless they are most of the text and so its entries."""
    found = {it.number for it in lines if it.is_hash_heading and it.tail in it.text}
    return found if len(found) * 2 <= len(lines) else set()


def _block_openers(lines: list[Line]) -> set[int]:
    """The first line of each block, if every one of them stands out."""
    ends = [at for at, line in enumerate(lines, 1) if line.ends_block or at == len(lines)]
    blocks = [lines[at:end] for at, end in pairwise([0, *ends]) if end > at + 1]
    are_headed = len(blocks) > 1 and all(map(_is_headed, blocks))
    return {block[0].number for block in blocks if are_headed}


def _is_headed(block: list[Line]) -> bool:
    first, *rest = block
    return first.text[:1].isupper() and not first.divider and _signs_of_title(first, rest) > 0
