"""The layout of a notice to parents: runs of words, among headings and sentences about them."""

import re

from game.core.lists.reader.clues import has_little_word, is_one_word
from game.core.lists.reader.headers import FORM_LABEL, is_numbered_part
from game.core.lists.reader.lines import Line, divided, has_headword, is_paragraph, is_run, run_of
from game.core.lists.reader.parsers.headings import set_aside
from game.core.lists.reader.parsers.typed import add_rows
from game.core.lists.reader.source import Source
from game.core.lists.reader.table import DELIMITERS, Table

FEWEST_IN_RUN = 5
_LABELLED = re.compile(
    r"""(?ix) .*? \b (?: words? | spellings? | challenge | bonus | review | list | are | \d+ )
    (?: \ \( [^()]* \) )? \ ?:\s* ([^:]+)"""
)
_BARE_LABEL = re.compile(r"\b(?:Spelling|Challenge|Bonus|Review)(?: Words | {2})(?=[a-z])")
_SPACED_WORD = re.compile(r"[^\s(]+(?: ?\([^()]{1,40}\))?")


def has_runs_among_text(source: Source) -> bool:
    """Any line in lower case that is no run speaks against it, as it may be a word or a meaning."""
    runs = [words for line in source.lines if (words := _words(line))]
    others = [line for line in source.lines if not _words(line)]
    strays = sum(map(_is_stray, others))
    has_text = any(line.text.count(" ") > 2 for line in others) or any(map(_label, source.lines))
    size = sum(map(len, runs))
    is_most = size >= max(2 * FEWEST_IN_RUN, len(others), 3 * len(runs), 12 * strays)
    return has_text and is_most and not source.header


def notice_table(source: Source) -> Table | None:
    if not has_runs_among_text(source.opening):
        return None
    table, parts = source.new_table(source.divider), {}
    for line in source.lines:
        label = divided(line, _label(line))
        if words := _words(line):
            add_rows(table, line, [(word,) for word in words])
        if label.text or not words:
            _leave_out(label if words else line, table, is_first=line is source.lines[0])
        if is_numbered_part(heading := label if words else line):
            parts[line.number] = heading.text.strip(": ")
    table.headings = parts or table.headings  # "Challenge words" belong to their week.
    table.has_title = bool(table.title)
    return table


def _leave_out(line: Line, table: Table, *, is_first: bool) -> None:
    if _is_stray(line):
        table.lose(line.number, line.text, "is in no run of words")
    else:
        set_aside(line, table, is_first=is_first and not is_paragraph(line))


def _is_stray(line: Line) -> bool:
    """Whether it could be an entry, or a run that is not read."""
    if line.is_hash_heading or is_paragraph(line) or is_numbered_part(line):
        return False
    is_pair = line.tail and is_one_word(line.head) and not FORM_LABEL.fullmatch(line.head)
    return bool(is_pair) or line.is_marked or is_run(line, 7) or line.text[0].islower()


def _label(line: Line) -> str:
    found = _LABELLED.fullmatch(line.text[:2000])
    return line.text[: found.start(1)].rstrip(": ") if found and _run(line, found[1], 1) else ""


def _words(line: Line) -> list[str]:
    if line.is_hash_heading:
        return []
    if label := _label(line):
        return _run(line, line.text[len(label) :].lstrip(": "), 1)
    text, labels = _BARE_LABEL.subn("", line.text)
    is_short_run = line.divider == "comma" and all(map(is_one_word, line.cells))
    return _run(line, text, 1 if labels or (is_short_run and text.islower()) else FEWEST_IN_RUN)


def _run(line: Line, text: str, fewest: int) -> list[str]:
    """Gives the words of a run, whether delimiters or only spaces divide them."""
    part = divided(line, text)
    if part.divider in DELIMITERS:
        rows = run_of(part) if is_run(part, min(fewest, 3)) and has_headword(part) else []
        return [row[0] for row in rows] if all(len(row) == 1 for row in rows) else []
    words = _SPACED_WORD.findall(text)
    is_plain = part.divider != "dash" or part.head.endswith(")")
    is_bare = text[0].islower() and not re.search(r"[.!?:]", text) and is_plain
    little = sum(has_little_word(f"{word} ") for word in words)
    return words if is_bare and len(words) >= fewest and little * 6 < len(words) else []
