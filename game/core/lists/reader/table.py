"""The table that every kind of list becomes, and what the player may say about it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.core.lists.entries import MOST_WORDS
from game.core.lists.sheets import Row, SheetError
from game.core.saves.codec import well_formed

Role = Literal["word", "meaning", "example", "ignored"]
Mode = Literal["auto", "meanings", "words"]

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
DIVIDERS = (*DELIMITERS, "dash", "hyphen", "gap", "space", "line", "none")
MOST_LINES = 6 * MOST_WORDS  # An entry may take several lines, but a huge paste is not read.
MOST_COLUMNS = 40
SAMPLE = 60  # The rows that a guess is made from.


class Choices(NamedTuple):
    """The player's corrections. Whatever is left at its default is guessed."""

    mode: Mode = "auto"
    divider: str = ""
    has_title: bool | None = None
    roles: tuple[Role, ...] = ()


class Skipped(NamedTuple):
    line: int
    reason: str  # A whole sentence, which quotes what was left out.


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    names: tuple[str, ...] = ()  # Of the columns, if anything names them.
    divider: str = ""  # Empty for a format that leaves no choice.
    is_tight: bool = True  # No space follows a delimiter, as when a program writes the rows.
    title: str = ""
    has_title: bool = False  # Whether the first line is a title or a header.
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, f"{_quoted(text)} {reason}."))

    def doubt(self, text: str, guess: str) -> None:
        self.doubts.append(f"{_quoted(text)} {guess}.")


def check_count(count: int, limit: int = MOST_LINES) -> None:
    if count > limit:
        raise SheetError(f"This is over {MOST_WORDS:,} words, the most for a list. Split it up.")


def _quoted(text: str) -> str:
    short = " ".join(well_formed(text[:200]).split())
    return f"“{short if len(short) <= 48 else short[:47] + '…'}”"
