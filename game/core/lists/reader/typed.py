"""The table in typed or delimited text: its divider, and whether a line is one entry or many."""

import re
from collections import Counter

from game.core.lists.markup import field_text
from game.core.lists.reader import cards, clues, headings
from game.core.lists.reader.clues import is_one_word, is_prose, most
from game.core.lists.reader.lines import DASH, Line, divided, is_run, read_lines, run_of, unpacked
from game.core.lists.reader.table import DELIMITERS, SAMPLE, Choices, Mode, Table, check_count
from game.core.lists.sheets import Row, read_rows, trimmed

_PATTERNS = {"dash": DASH, "hyphen": "-", "gap": "(?P<gap>  )", "space": "(?P<space> )"}


def typed_table(text: str, choices: Choices) -> Table:
    """Where the divider is only a guess, a line that lacks it is split by its own."""
    table, is_chosen = Table(), bool(choices.divider)
    lines = cards.without_notes(read_lines(text), table)
    table.divider = choices.divider or _guess_divider(lines[: 3 * SAMPLE], choices.mode)
    if table.divider in DELIMITERS:
        lines = _delimited(text, lines, table, is_chosen=is_chosen)
    elif choices.divider in ("dash", "gap", "none") or table.divider in ("hyphen", "space"):
        lines = [divided(line, line.text, _PATTERNS.get(table.divider, "^$")) for line in lines]
    lines = cards.folded(lines, table, is_chosen=is_chosen)
    lines = headings.without_headings(lines, table, choices.has_title)
    if not (is_chosen or table.names):
        lines = [part for line in lines for part in unpacked(line, is_alone=len(lines) == 1)]
    are_labels = not table.names and _are_labels(lines[:SAMPLE], table, choices.mode)
    split = [line for line in lines if line.divider not in ("", "dash")][:SAMPLE]
    is_open = choices.mode == "auto" and split and not table.names
    are_runs = _are_runs(split, table) if is_open else choices.mode == "words"
    for line in lines:
        if line.divider == "dash" and (are_labels or headings.is_labelled_run(line)):
            table.skip(line.number, line.head, "is read as a heading")
            rows = run_of(divided(line, line.tail))
        elif are_runs and line.divider != "dash":
            rows = run_of(line)
        else:
            rows = [line.cells[:1] if choices.mode == "words" else line.cells]
        table.rows += (Row(line.number, trimmed(cells)) for cells in rows)
        check_count(len(table.rows))
    return table


def _guess_divider(lines: list[Line], mode: Mode) -> str:
    """The one that comes first on the most lines, unless the text as a whole says otherwise."""
    if header := headings.find_header(lines):
        return header.divider
    if most(line.raw.startswith("|") for line in lines):
        return "bar"
    if most(re.search(r"\t(?![-–—=:] |\S+ [-–—=] )", line.text) for line in lines):
        return "tab"
    if mode != "words" and cards.has_meanings_below(lines):
        return "line"
    hyphenated = [found[1] for it in lines if (found := re.match(r"\w+-(\S+ .*)", it.head))]
    if sum(map(is_prose, hyphenated)) * 2 >= max(len(lines) - 2, 3):
        return "hyphen"
    if votes := Counter(it.divider for it in lines if it.tail and not headings.is_form_field(it)):
        return votes.most_common(1)[0][0]
    is_explained = most(re.match(r"\S+ (?:an?|to) \S+ \S", line.text) for line in lines)
    return "space" if is_explained or _are_spaced_words(lines) or mode == "words" else "none"


def _are_spaced_words(lines: list[Line]) -> bool:
    has_prose = any(clues.has_little_word(line.text) for line in lines)
    return not has_prose and most(line.text.count(" ") > 1 for line in lines)


def _delimited(text: str, lines: list[Line], table: Table, *, is_chosen: bool) -> list[Line]:
    """The lines that start a row, each with its cells."""
    delimiter, raws = DELIMITERS[table.divider], text.split("\n")
    for line in lines:
        marker = line.raw.partition(line.text[:20])[0]
        if line.is_marked and delimiter not in marker:  # Otherwise the number is a column.
            raws[line.number - 1] = line.raw[len(marker) :]
    table.is_tight = not most(f"{it.head}{delimiter} " in it.raw for it in lines if it.tail)
    starts, kept = {line.number: line for line in lines}, []
    for row in read_rows(raws, delimiter, skip_spaces=not table.is_tight):
        if row.line not in starts:
            continue
        line = starts[row.line]
        if row.has_open_quote:
            table.doubt(line.text, "has a quotation mark that is never closed")
        cells = trimmed(row.cells)
        if delimiter in ",;" and table.is_tight:  # Then a space shows a comma inside a meaning.
            rest = re.sub(r'\0(?= [^"\0])', delimiter, "\0".join(row.cells[1:]))
            cells = trimmed([*row.cells[:1], *rest.split("\0")])
        is_typed = line.divider == "dash" and delimiter != "\t" and line.raw[0] != delimiter
        is_pair = is_typed and (is_one_word(line.head) or headings.is_labelled_run(line))
        if cells and (is_chosen or (len(cells) > 1 and not is_pair)):
            cells = trimmed(map(field_text, cells))
            line = line._replace(divider=table.divider if cells[1:] else "", cells=cells)
        kept.append(line)
    return kept


def _are_labels(lines: list[Line], table: Table, mode: Mode) -> bool:
    """Nothing in their shape tells "Pets: cat, dog, fish" from "happy: glad, merry, jolly"."""
    pairs = [it for it in lines if it.divider == "dash" and not headings.is_labelled_run(it)]
    if not pairs or not all(is_run(divided(line, line.tail)) for line in pairs):
        return False
    if mode == "auto":
        reading = "a word and its meaning" if lines[1:] else "a heading and its words"
        table.doubt(pairs[0].text, f"is read as {reading}")
    return mode == "words" or (mode == "auto" and not lines[1:])


def _are_runs(lines: list[Line], table: Table) -> bool:
    """Whether each cell is a word, as in "cat, dog, fish", and not a part of one entry."""
    if table.divider == "space":
        table.doubt(lines[0].text, "is divided at spaces, but may be one phrase")
        return _are_spaced_words(lines)
    rows = [[*filter(clues.has_letters, line.cells[:40])] or [""] for line in lines]
    explained = sum(any(map(is_prose, it.cells[:4])) and not is_run(it) for it in lines)
    label = f"{clues.PART_OF_SPEECH}|(?i:{clues.LANGUAGE})"
    is_labelled = most(any(re.fullmatch(label, cell) for cell in row[1:3]) for row in rows)
    is_grouped = rows[3:] and any(len({*it}) * 2 <= len(rows) for it in zip(*rows, strict=False))
    widest = max(map(len, rows))
    if explained > sum(map(is_run, lines)) or is_labelled or is_grouped or widest < 2:
        return False
    # "big,large" from a spreadsheet is likely a meaning, and "cat, dog" by hand two words.
    has_phrases = most(" " in row[-1] for row in rows)
    is_typed = not has_phrases and most(re.search("[,;] ", line.text) for line in lines)
    are_runs = widest > 2 or len(rows) < 2 or is_typed
    if rows[1:] and widest < 5 and (widest == 2 or not is_typed):
        reading = "several words" if are_runs else "a word and its meaning"
        table.doubt(lines[0].text, f"and lines like it are read as {reading}")
    return are_runs
