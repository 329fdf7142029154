"""What only the whole list can tell: its title, and whether a line is words or a word explained."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.core.lists.reader import clues, tables
from game.core.lists.reader.clues import is_named, is_one_word, most, reads_as_meaning
from game.core.lists.reader.joining import joined_up, unwrapped
from game.core.lists.reader.labels import without_labels
from game.core.lists.reader.lines import Line, divided, is_part_of_speech, side_by_side, unmarked
from game.core.lists.reader.shapes import (
    cells_of,
    is_explained,
    is_form_field,
    is_heading,
    is_labelled_run,
    is_run,
    is_total,
    section_headings,
    signs_of_title,
)

Mode = Literal["auto", "meanings", "words"]

TITLE = "is read as the title"
HEADING = "is read as a heading"
HEADER = "names the columns"
TOTAL = "is read as a total"
EXTRA = "is read as a note on the word above"


class Found(NamedTuple):
    """A word as it was written, or a line that is known to hold none."""

    line: int
    text: str
    meaning: str = ""
    role: str = ""  # why it holds no word


class Layout:
    """`doubts` holds each guess that a reasonable reader might have made the other way."""

    def __init__(self, lines: list[Line], mode: Mode) -> None:
        self.doubts: list[str] = []
        self._mode = mode
        self._lines = lines

    def found(self) -> Iterator[Found]:
        header = tables.find_header(self._lines)
        if header is None:
            lines, extras = without_labels(self._lines)
            headings = section_headings(lines)
            yield from (_aside(line, EXTRA) for line in extras)
            yield from (_aside(line, HEADING) for line in headings)
            numbers = {line.number for line in headings}
            top, body = self._split_top([line for line in lines if line.number not in numbers])
        else:
            at = self._lines.index(header.line)
            top, body = self._lines[:at], self._lines[at + 1 :]
        for line in top:
            is_title = line is top[0] and not is_named(line.text, clues.WORD_HEADINGS)
            yield _aside(line, TITLE if is_title else HEADING)
        if header:
            yield _aside(header.line, HEADER)
        footer = [body.pop()] if body and is_total(body[-1]) else []
        is_headed = header and self._mode != "words"
        yield from self._under(header, body) if header and is_headed else self._free(body)
        yield from (_aside(line, TOTAL) for line in footer)

    def _under(self, header: tables.Header, body: list[Line]) -> Iterator[Found]:
        table = tables.headed_table(header, [header.cells(line) for line in body[: tables.SAMPLE]])
        for line in body:
            is_typed_in = line.is_pair and is_one_word(line.head) and table.columns[0][0] == 0
            if is_typed_in or header.delimiter not in line.raw:
                yield from self._entries(line)
            elif (cells := header.cells(line)) == header.names:
                yield _aside(line, HEADER)
            else:
                for word, meaning in table.entries(cells, header.delimiter):
                    yield Found(line.number, unmarked(word), meaning)

    def _split_top(self, lines: list[Line]) -> tuple[list[Line], list[Line]]:
        """The title and whatever else stands above the first word."""
        at = 0
        while at + 1 < len(lines) and self._is_preamble(lines[at], lines[at + 1 :], at == 0):
            at += 1
        return lines[:at], lines[at:]

    def _is_preamble(self, line: Line, rest: list[Line], is_first: bool) -> bool:
        if line.is_marked and rest[0].is_marked:
            return False
        is_card = not line.tail and is_one_word(line.head) and reads_as_meaning(rest[0].head)
        if is_card and len(rest) > 2 and not rest[1].tail and reads_as_meaning(rest[2].head):
            return False
        if is_heading(line) or is_form_field(line):
            return True
        if not is_first or is_labelled_run(line) or (line.is_row and is_run(line)):
            return False
        rest = rest[: tables.SAMPLE]
        if not is_one_word(line.head):
            is_plain = not line.divider and not any(each.divider for each in rest)
            is_like_the_rest = is_plain and most([" " in each.text for each in rest])
            return line.text[:1].isupper() and (line.ends_block or not is_like_the_rest)
        signs = signs_of_title(line, rest)
        if signs == 1 and not line.divider and line.text[:1].isupper() and len(line.text) > 2:
            self.doubts.append(
                f"{quoted(line.text)} is read as a word. If it is the title, delete it."
            )
        return signs > 1

    def _free(self, body: list[Line]) -> Iterator[Found]:
        lines = [part for line in body for part in side_by_side(line, is_alone=len(body) == 1)]
        if self._mode != "words":
            lines, run_on = unwrapped(lines)
            if run_on:
                self.doubts.append(f"{quoted(run_on[0].text)} is read as part of the line above.")
            lines = joined_up(lines)
        rows = [line for line in lines if line.is_row]
        table = tables.bare_table(rows) if rows and self._is_table(rows) else None
        splits_spaces = self._splits_spaces(lines)
        labels_words = self._labels_words(lines)
        for line in lines:
            if table and line.is_row:
                entries = table.entries(tables.row_cells(line), line.divider)
                yield from (Found(line.number, *entry) for entry in entries)
            elif splits_spaces and not line.divider:
                yield from (Found(line.number, word) for word in line.text.split())
            else:
                yield from self._entries(line, labels_words=labels_words)

    def _entries(self, line: Line, *, labels_words: bool = False) -> Iterator[Found]:
        if line.is_pair and (is_labelled_run(line) or (labels_words and line.tail)):
            yield Found(line.number, line.head, role=HEADING)
            yield from _run(divided(line, line.tail))
        elif is_heading(line, is_top=False):
            yield _aside(line, HEADING)
        elif line.is_row and (self._mode == "words" or not is_explained(line)):
            yield from _run(line)
        else:
            yield Found(line.number, line.head, "" if self._mode == "words" else line.tail)

    def _is_table(self, rows: list[Line]) -> bool:
        if self._mode != "auto":
            return self._mode == "meanings"
        sample = rows[: tables.SAMPLE]
        cells = [[*filter(clues.has_letters, cells_of(line))] for line in sample]
        if sum(map(is_explained, sample)) > sum(map(is_run, sample)):
            return True
        if most([any(map(is_part_of_speech, row[1:2])) for row in cells]):
            return True
        if len(sample) < 2 or any(len(row) > 2 for row in cells) or max(map(len, cells)) < 2:
            return False
        # "big,large" from a spreadsheet is likely a meaning; "cat, dog" by hand, two words.
        is_typed = most([f"{line.divider} " in line.text for line in sample])
        is_table = not is_typed or most([" " in row[-1] for row in cells if row])
        reading = "a word and its meaning" if is_table else "two words"
        self.doubts.append(f"{quoted(sample[0].text)} and lines like it are read as {reading}.")
        return is_table

    def _splits_spaces(self, lines: list[Line]) -> bool:
        """Only in a list that is all written that way is "cat dog fish" three words."""
        if self._mode != "auto":
            return self._mode == "words"
        is_spaced = most([len(line.text.split()) > 2 for line in lines]) and not any(
            line.divider or clues.has_little_word(line.text) for line in lines
        )
        if is_spaced:
            self.doubts.append("Spaces are read as dividing one word from the next.")
        return is_spaced

    def _labels_words(self, lines: list[Line]) -> bool:
        """Nothing in their shape tells "Pets: cat, dog, fish" from "happy: glad, merry, jolly"."""
        pairs = [line for line in lines if line.is_pair and not is_labelled_run(line)]
        if not pairs or not all(is_run(divided(line, line.tail)) for line in pairs):
            return False
        if self._mode != "auto":
            return self._mode == "words"
        reading = "a heading and its words" if len(lines) == 1 else "a word and its meaning"
        self.doubts.append(f"{quoted(pairs[0].text)} is read as {reading}.")
        return len(lines) == 1


def _aside(line: Line, role: str) -> Found:
    return Found(line.number, line.text.strip("#*_: "), role=role)


def quoted(text: str) -> str:
    short = " ".join(text[:200].split())
    return f"“{short if len(short) <= 48 else short[:47] + '…'}”"


def _run(line: Line) -> Iterator[Found]:
    cells = [part for cell in cells_of(line) for part in re.split(r"[,;\t](?![^(]{0,80}\))", cell)]
    for cell in map(unmarked, clues.without_and(cells)):
        if clues.has_letters(cell):
            entry = divided(line, cell)
            yield Found(line.number, *((entry.head, entry.tail) if entry.is_pair else (cell,)))
