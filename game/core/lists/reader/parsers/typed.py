"""Layouts with an entry on each line, whatever divides the word from its meaning."""

import re
from collections import Counter

from game.core.lists.markup import field_text
from game.core.lists.reader.cleaning import is_written_for_editing
from game.core.lists.reader.clues import is_english, is_one_word, most, reads_as_meaning
from game.core.lists.reader.headers import is_labelled_run
from game.core.lists.reader.lines import DASH, Line, divided, is_run, run_of, unpacked
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.parsers.folding import folded, has_meanings_below
from game.core.lists.reader.parsers.headings import is_heading, without_headings
from game.core.lists.reader.parsers.remarks import FEWEST_ALIKE, without_remarks
from game.core.lists.reader.source import Source, are_spaced_words
from game.core.lists.reader.table import DELIMITERS, DIVIDERS, HEADING, SAMPLE, Table, check_count
from game.core.lists.sheets import Row, read_rows, trimmed

_PATTERNS = {"dash": DASH, "hyphen": "-", "gap": "(?P<gap>  )", "space": "(?P<space> )"}
_SPACED_ENTRIES = (  # An entry that a capital follows, and one that an article follows.
    re.compile(
        r"[A-Z]\S*(?: (?:of |and )?[A-Z(]\S*){0,4}(?= [A-Z]\S* [a-z\d]| \d)"
        r"|\S+(?: [a-z]+){0,2}(?= [A-Z])"
    ),
    re.compile(r"\S+(?: [A-Za-z]+(?<!ing)(?<!ed)){0,2}?(?= (?:an?|the|to) )"),
)
_SIGNS = {":": ":", "=": "=>?", "-": " -+>? ", "–": "–", "—": "—"}
_SIGN_AFTER_WORD = re.compile(
    r"""(?x)
    [A-Za-z] (?: [^\W\d_] | ['’\ -] ){0,39}      # the word
    ( [^\w\s,;|:=–—'’"“(\[（.!?-] | _ ) \1* \ ?  # a sign with no other job, once or more
    (.+)
    """
)


def divided_table(source: Source, divider: str) -> Table:
    lines, table = entry_lines(source, divider)
    are_labels = not table.names and _are_labels(lines[:SAMPLE], table, source)
    for line in lines:
        if is_labelled_run(line) or (are_labels and line.divider == "dash"):
            add_labelled_run(line, table)
        else:
            add_rows(table, line, [line.cells])
    _doubt_strays(lines, table)
    bare = [line for line in lines if not line.tail]
    if divider == "line" and not source.choices.divider and len(bare) * 4 > len(lines):
        table.doubt(bare[0].text, "has no meaning below it, as other words have")
    return table


def _doubt_strays(lines: list[Line], table: Table) -> None:
    """A header that puts the word last may not speak for a line that is divided otherwise."""
    strays = [line for line in lines if line.tail and line.divider != table.divider]
    if strays and table.names and kind_named(table.names[0]) == "meaning":
        table.doubt(strays[0].text, "is read by the header above, but is divided another way")


def reversed_table(source: Source) -> Table | None:
    table = divided_table(source, odd_sign(source) or source.divider)
    if table.names or not most(len(row.cells) == 2 for row in table.rows):
        return None
    table.names = ("Meaning", "Word")
    return table


def has_word_then_line(source: Source) -> bool:
    is_below = has_meanings_below(source.lines) or _alternates_languages(source)
    return source.divider == "line" or (is_below and not source.is_table)


def _alternates_languages(source: Source) -> bool:
    """A translation may be a single word, and then only the dictionary tells it from an entry."""
    known = [is_english(line.text, source.words) for line in source.lines[:SAMPLE]]
    odd, even = known[::2], known[1::2]
    return len(even) > 2 and sum(odd) >= 0.9 * len(odd) and sum(even) < 0.4 * len(even)


def has_hyphens(source: Source) -> bool:
    tails = [found[1] for it in source.lines if (found := re.match(r"\w+-(\S+ .*)", it.head))]
    is_usual = sum(map(reads_as_meaning, tails)) * 2 >= max(len(source.lines) - 2, 3)
    return source.divider == "hyphen" or (is_usual and not source.is_table)


def odd_sign(source: Source) -> str:
    """The character that follows the word on most lines, if it is none of the usual dividers."""
    if source.divider not in DIVIDERS:
        return source.divider
    found = filter(None, (_SIGN_AFTER_WORD.match(it.text) for it in source.opening.lines))
    # A slash more often stands between two spellings, or around a pronunciation.
    signs = Counter(it[1] for it in found if it[1] != "/" or _is_meaning(it[2]))
    [(sign, count)] = signs.most_common(1) or [("", 0)]
    return sign if count > 1 and count * 2 > len(source.opening.lines) else ""


def _is_meaning(text: str) -> bool:
    return reads_as_meaning(text) and not re.search(r"[/\t]| [-–—=] |: ", text)


def signed_table(source: Source) -> Table | None:
    sign = odd_sign(source)
    return divided_table(source, sign) if sign else None


def entry_lines(source: Source, divider: str) -> tuple[list[Line], Table]:
    """The lines of entries, and a table without rows that says what became of the others."""
    table, is_chosen = source.new_table(divider), bool(source.choices.divider)
    table.is_literal = is_written_for_editing(source.text)
    is_strict = is_chosen or (divider == "line" and not has_meanings_below(source.lines))
    lines = folded(_split(source, table), table, is_strict=is_strict)
    lines = without_headings(lines, table, source)
    if not (is_chosen or table.names):
        lines = [part for line in lines for part in unpacked(line, is_alone=len(lines) == 1)]
        lines = without_remarks(lines, table)
    return lines, table


def add_rows(table: Table, line: Line, rows: list[tuple[str, ...]]) -> None:
    table.rows += (Row(line.number, trimmed(cells)) for cells in rows)
    check_count(len(table.rows))


def add_labelled_run(line: Line, table: Table) -> None:
    table.skip(line.number, line.head, HEADING)
    table.headings[line.number] = line.head
    add_rows(table, line, run_of(divided(line, line.tail)))


def are_lists(lines: list[Line]) -> bool:
    """Whether a run of words follows each dash, as in "Pets: cat, dog, fish"."""
    pairs = [it for it in lines if it.divider == "dash" and not is_labelled_run(it)]
    return bool(pairs) and all(is_run(divided(line, line.tail)) for line in pairs)


def _are_labels(lines: list[Line], table: Table, source: Source) -> bool:
    """Nothing in their shape tells "Pets: cat, dog, fish" from "happy: glad, merry, jolly"."""
    if source.choices.mode != "auto" or not are_lists(lines):
        return False
    reading = "a word and its meaning" if lines[1:] else "a heading and its words"
    table.doubt(lines[0].text, f"is read as {reading}")
    return not lines[1:]


def _split(source: Source, table: Table) -> list[Line]:
    """Where the divider is only a guess, a line that lacks it is split by its own."""
    divider = table.divider
    if divider in DELIMITERS:
        return _delimited(source, table)
    if divider not in DIVIDERS:
        return [_at_sign(line, divider) for line in source.lines]
    if divider == "space" and not (source.choices.divider or are_spaced_words(source.lines)):
        return _before_meanings(source.lines, table)
    if divider in ("hyphen", "space") or source.choices.divider in ("dash", "gap", "none"):
        return [divided(line, line.text, _PATTERNS.get(divider, "^$")) for line in source.lines]
    return _by_usual_sign(source.lines) if divider == "dash" else source.lines


def _before_meanings(lines: list[Line], table: Table) -> list[Line]:
    """If most meanings open alike, that shows where an entry of several words ends."""
    texts = [line.text for line in lines[:SAMPLE]]
    usual = next((it for it in _SPACED_ENTRIES if most(map(it.match, texts))), None)
    ends = [found.end() if usual and (found := usual.match(it.text)) else 0 for it in lines]
    for line, end in zip(lines[1:], ends[1:], strict=True):
        if usual and not end and line.text.count(" ") > 2:
            table.doubt(line.text, "is divided at its first space, which is a guess")
            break
    return [
        it if _is_title(it) else divided(it, it.text, f"(?<=.{{{end}}})(?P<space> )")
        for it, end in zip(lines, ends, strict=True)
    ]


def _is_title(line: Line) -> bool:
    return is_heading(line) and not re.search(r"\b[a-z]{4}", line.text)


def _by_usual_sign(lines: list[Line]) -> list[Line]:
    """Where most lines share a sign, a comma or an ellipsis before it is part of the entry."""
    signs = Counter(_after_head(line)[:1] for line in lines[:SAMPLE])
    [(sign, count)] = signs.most_common(1) or [("", 0)]
    if sign not in _SIGNS or count < FEWEST_ALIKE:
        return lines
    later = re.compile(rf"[,.…~][^-–—=:]{{0,80}}(?:{_SIGNS[sign]})")
    return [
        divided(line, line.text, _SIGNS[sign]) if later.match(_after_head(line)) else line
        for line in lines
    ]


def _after_head(line: Line) -> str:
    return line.text[len(line.head) :].lstrip()


def _at_sign(line: Line, sign: str) -> Line:
    head, *rest = cells = trimmed(re.split(f"{re.escape(sign)}+", line.text)) or ("",)
    return line._replace(divider=sign, head=head, tail=rest[0], cells=cells) if rest else line


def _delimited(source: Source, table: Table) -> list[Line]:
    """The lines that start a row, each with its cells."""
    delimiter, starts = DELIMITERS[table.divider], {line.number: line for line in source.lines}
    table.is_tight = not most(f"{it.head}{delimiter} " in it.raw for it in source.lines if it.tail)
    kept = []
    for row in read_rows(_unmarked(source, delimiter), delimiter, skip_spaces=not table.is_tight):
        if line := starts.get(row.line):
            if row.has_open_quote:
                table.doubt(line.text, "has a quotation mark that is never closed")
            kept.append(_with_cells(line, _cells(row, table, source.header), table, source))
    return kept


def _unmarked(source: Source, delimiter: str) -> list[str]:
    """The raw lines without their bullets. A number that the delimiter follows is a column."""
    raws = source.text.split("\n")
    for line in source.lines:
        marker = line.marker if line.is_marked else delimiter
        if delimiter not in marker:
            raws[line.number - 1] = line.raw[len(marker) :]
    return raws


def _cells(row: Row, table: Table, header: Line | None) -> tuple[str, ...]:
    delimiter = DELIMITERS[table.divider]
    fits_header = header and len(row.cells) == len(header.cells)
    if delimiter in ",;" and table.is_tight and not fits_header:
        # Then a space shows a comma inside a meaning.
        rest = re.sub(r'\0(?= [^"\0])', delimiter, "\0".join(row.cells[1:]))
        return trimmed([*row.cells[:1], *rest.split("\0")])
    return trimmed(row.cells)


def _with_cells(line: Line, cells: tuple[str, ...], table: Table, source: Source) -> Line:
    is_row = source.choices.divider or (cells[1:] and not _is_typed_pair(line, table))
    if not (cells and is_row) or "\t" in cells[0]:  # A tab that comes first is the divider.
        return line
    cells = trimmed(field_text(cell, is_html=source.has_html) for cell in cells)
    return line._replace(divider=table.divider if cells[1:] else "", cells=cells)


def _is_typed_pair(line: Line, table: Table) -> bool:
    """As in "cat - a small, furry pet" among rows that commas divide."""
    if line.divider == "tab" != table.divider:
        return is_one_word(line.head)
    if line.divider != "dash" or table.divider == "tab" or line.raw[0] == DELIMITERS[table.divider]:
        return False
    is_joined = re.match(r"\w+–\w+(?: \w+)?[,;|]\S", line.text)  # As in "work–life balance".
    return (is_one_word(line.head) and not is_joined) or is_labelled_run(line)
