"""The text that is being read, with what several layouts want to know of it."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.lists.choices import Choices
from game.core.lists.markup import has_card_markup
from game.core.lists.reader.clues import PART_OF_SPEECH, SOUND, has_little_word, most
from game.core.lists.reader.headers import LIST_NAME, find_header, is_form_field
from game.core.lists.reader.lines import Line, read_lines
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.table import DELIMITERS, Table
from game.core.lists.sheets import Row, read_rows, trimmed
from game.core.words import Words

NOTE = "is read as a note on the word above"
_NOTE = re.compile(
    rf"{SOUND}(?: +{SOUND})?$|<?https?://\S+$"
    rf"|(?:\w+ )?{PART_OF_SPEECH},? (?:\[ [A-Z]|U[KS] +/|\([A-Z]+\)$)"  # As in "noun [ C ]".
)
OPENING_LINES, OPENING_CHARACTERS = 240, 24_000


@dataclass(frozen=True)
class Source:
    text: str
    words: Words
    choices: Choices
    is_part: bool = False  # It is one table or section of a longer document.

    @cached_property
    def opening(self) -> "Source":
        """Layouts compete on the start of a long text, and only the winner reads all of it."""
        found = re.match(rf"(?:[\s,;]*+.*\n?){{1,{OPENING_LINES}}}", self.text)
        text = found[0][: found[0].find("\n", OPENING_CHARACTERS) + 1 or None] if found else ""
        return self if text == self.text else replace(self, text=text[: 2 * OPENING_CHARACTERS])

    @cached_property
    def all_lines(self) -> list[Line]:
        return read_lines(self.text)

    @cached_property
    def notes(self) -> dict[int, Line]:
        """The lines that only give a word's number, its sound, its grammar or a link."""
        counts = Counter(line.text for line in self.all_lines)
        notes = {text for text, times in counts.items() if _is_note(text, times)}
        often = max(4, len(self.all_lines) // 6)
        notes.update(it.text for it in self.all_lines if counts[it.text] >= often and _is_link(it))
        if {"1", "2", "3"} <= counts.keys():
            notes.update(filter(str.isdecimal, counts))
        return {line.number: line for line in self.all_lines if line.text in notes}

    @cached_property
    def lines(self) -> list[Line]:
        return [line for line in self.all_lines if line.number not in self.notes]

    @cached_property
    def header(self) -> Line | None:
        return find_header(self.lines, self.words)

    @cached_property
    def divider(self) -> str:
        """The player's, the header's, or else the one that comes first on the most lines."""
        if self.choices.divider:
            return self.choices.divider
        if self.opening is not self:
            return self.opening.divider
        return (self.header and self.header.divider) or _usual_divider(self.lines)

    @cached_property
    def has_html(self) -> bool:
        """Whether it is an export of flash cards, whose fields are all HTML if any is."""
        return self.divider == "tab" and has_card_markup(self.text)

    @cached_property
    def is_table(self) -> bool:
        return bool(self.header) or self.divider in ("tab", "bar")

    @cached_property
    def grid(self) -> list[Row]:
        """The rows of several cells, just as a spreadsheet would show them."""
        if self.divider not in DELIMITERS:
            return []
        lines = [line.strip("|") for line in self.text.split("\n")]
        full = {line.number for line in self.lines}
        rows = read_rows(lines, DELIMITERS[self.divider])
        return [Row(it.line, trimmed(it.cells)) for it in rows if it.line in full and it.cells[1:]]

    def new_table(self, divider: str) -> Table:
        table = Table(divider=divider)
        for line in self.notes.values():
            table.skip(line.number, line.text, NOTE)
        return table


def are_spaced_words(lines: list[Line]) -> bool:
    has_prose = any(has_little_word(line.text) for line in lines)
    return not has_prose and most(line.text.split("(")[0].strip().count(" ") > 1 for line in lines)


def _is_note(text: str, times: int) -> bool:
    is_label = times > 1 and re.fullmatch(rf"[*_]?{PART_OF_SPEECH}[*_]?", text)
    return bool(is_label or _NOTE.match(text))


def _is_link(line: Line) -> bool:
    """As "Read more" is, if it follows every entry."""
    is_plain = re.fullmatch(r"[A-Z]\w*(?: \w+){1,3}(?: \W)?", line.raw.strip())
    return bool(is_plain) and not (kind_named(line.text) or LIST_NAME.search(line.text))


def _usual_divider(lines: list[Line]) -> str:
    if most(line.raw.startswith("|") for line in lines):
        return "bar"
    if _is_tabbed(lines):
        return "tab"
    if _are_explained(lines):
        return "space"
    if votes := Counter(it.divider for it in lines if it.tail and not is_form_field(it)):
        return votes.most_common(1)[0][0]
    return "space" if are_spaced_words(lines) else "none"


def _are_explained(lines: list[Line]) -> bool:
    """Whether a meaning opens after the word on most lines, with no sign before it."""
    opening = r"[\w-]+ (?:an?|to|the|(?:[A-Z(]\S* ){0,3}[A-Z][a-z]*) [a-z]+ \S"
    return most(re.match(opening, line.head) and line.divider != "dash" for line in lines)


def _is_tabbed(lines: list[Line]) -> bool:
    """A quoted cell of several lines leaves most lines of its table without a tab."""
    has_open_cell = any(re.search(r'\t"[^"]*$|^[^"]*"\t', line.raw[:400]) for line in lines)
    tab = r"\t(?![-–—=:] |\S+ [-–—=] )"
    return has_open_cell or most(re.search(tab, line.text) for line in lines)
