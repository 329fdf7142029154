"""The table that every layout makes of a list."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.lists.entries import MOST_WORDS
from game.core.lists.sheets import Row, SheetError
from game.core.saves.codec import well_formed

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
DIVIDERS = (*DELIMITERS, "dash", "hyphen", "gap", "space", "line", "none")
MOST_LINES = 6 * MOST_WORDS  # An entry may take several lines, but a huge paste is not read.
MOST_COLUMNS = 40
ENTRY_COLUMNS = ("Word", "Meaning", "Example")
HEADING = "is read as a heading or a note"
SAMPLE = 60  # The rows that a guess is made from.


class Skipped(NamedTuple):
    line: int
    reason: str  # A whole sentence, which quotes what was left out.

    @property
    def is_entry(self) -> bool:
        """Whether it was meant for an entry, unlike a title, a header or a note."""
        return not re.search(r"” (?:is read as|names the) [^”]*$", self.reason)


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    names: tuple[str, ...] = ()  # Of the columns, if anything names them.
    divider: str = ""  # Empty for a format that leaves no choice.
    is_tight: bool = True  # No space follows a delimiter, as when a program writes the rows.
    is_literal: bool = False  # We wrote it for editing, so each cell is just what it says.
    title: str = ""
    has_title: bool = False  # Whether the first line is a title or a header.
    headings: dict[int, str] = field(default_factory=dict)  # By the line where each group begins.
    skipped: list[Skipped] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)  # Text that the reading could make nothing of.
    doubts: list[str] = field(default_factory=list)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, f"{quoted(text)} {reason}."))

    def lose(self, line: int, text: str, reason: str) -> None:
        self.skip(line, text, reason)
        self.lost.append(text)

    def doubt(self, text: str, guess: str) -> None:
        self.doubts.append(f"{quoted(text)} {guess}.")


def named_divider(character: str) -> str:
    """A character that has a name goes by it, since quoted cells are then read as such."""
    names = {sign: name for name, sign in DELIMITERS.items()} | {" ": "space", "\n": "line"}
    return names.get(character, character)


def check_count(count: int, limit: int = MOST_LINES) -> None:
    if count > limit:
        raise SheetError(f"This is over {MOST_WORDS:,} words, the most for a list. Split it up.")


def quoted(text: str) -> str:
    short = " ".join(well_formed(text[:200]).split())
    return f"“{short if len(short) <= 48 else short[:47] + '…'}”"
