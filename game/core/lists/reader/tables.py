"""Lists in columns: which holds the words, and which the meanings."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.core.lists.reader import clues
from game.core.lists.reader.clues import has_letters, is_named, is_one_word, most
from game.core.lists.reader.lines import Line, is_part_of_speech, is_tight, split_cells

HEADER_WITHIN = 12  # lines of the top
SAMPLE = 60  # rows


class Table(NamedTuple):
    width: int
    columns: tuple[tuple[int, int | None], ...]  # of a word and its meaning; blocks may repeat

    def entries(self, cells: list[str], delimiter: str) -> Iterator[tuple[str, str]]:
        while cells and not cells[-1]:
            cells = cells[:-1]
        spilled, first = len(cells) - self.width, self.columns[0][1]
        if spilled > 0 and first is not None:  # a meaning with a delimiter in it, left unquoted
            end = first + spilled + 1
            glue = f"{delimiter} " if delimiter in ",;" else " "
            cells = [*cells[:first], glue.join(filter(None, cells[first:end])), *cells[end:]]
        cells = cells + [""] * self.width
        for word, meaning in self.columns:
            entry = cells[word], "" if meaning is None else cells[meaning]
            if any(entry) or len(self.columns) == 1:
                yield entry


class Header(NamedTuple):
    line: Line
    delimiter: str
    names: list[str]

    def cells(self, line: Line) -> list[str]:
        return split_cells(line.raw.strip(" "), self.delimiter, keep_prose=True)


def find_header(lines: list[Line]) -> Header | None:
    for at, line in enumerate(lines[:HEADER_WITHIN]):
        delimiter = next((each for each in ("\t", ";", "|", ",", "  ") if each in line.raw), "")
        names = split_cells(line.raw.strip(" "), delimiter) if delimiter else []
        is_first_row = not any(above.is_row and is_one_word(above.head) for above in lines[:at])
        if _are_headings(names, line, is_first_row=is_first_row and at + 1 < len(lines)):
            return Header(line, delimiter, names)
    return None


def _are_headings(names: list[str], line: Line, *, is_first_row: bool) -> bool:
    given = [name for name in names[:40] if name]
    meanings = f"{clues.MEANING_HEADINGS}|{clues.LESSER_MEANING_HEADINGS}"
    has_word = any(is_named(name, clues.WORD_HEADINGS) for name in given)
    known = f"{clues.WORD_HEADINGS}|{meanings}|{clues.OTHER_HEADINGS}"
    unknown = [name for name in given if not is_named(name, known)]
    if has_word and any(is_named(name, clues.MEANING_HEADINGS) for name in given):
        return is_first_row or not unknown
    if len(given) < 2 or not is_first_row or any(map(clues.reads_as_meaning, unknown)):
        return False
    if len(given) == 2 and all(is_named(name, clues.LANGUAGES) for name in given):
        return True
    if len(given) == 2 and line.text[:1].isupper() and not any(map(str.isdigit, line.text)):
        return has_word or is_named(given[1], clues.MEANING_HEADINGS)  # "Word,Spanish"
    return has_word and len(unknown) * 2 < len(given)


def headed_table(header: Header, rows: list[list[str]]) -> Table:
    def named(names: str) -> list[int]:
        return [at for at, name in enumerate(header.names) if is_named(name, names)]

    width = max(at for at, name in enumerate(header.names) if name) + 1
    meanings = named(clues.MEANING_HEADINGS) or named(clues.LESSER_MEANING_HEADINGS)
    others = named(clues.OTHER_HEADINGS)
    words = named(clues.WORD_HEADINGS) or [_word_column(rows, width, meanings + others)]
    # Of "Term,Word", one is the school's term. "Word,Meaning,Word,Meaning" is two blocks.
    word = words[0] if len(words) == 1 else _word_column(rows, width, {*range(width)} - {*words})
    blocks = [at for at in words if header.names[at].lower() == header.names[word].lower()]
    if len(blocks) > 1:
        return Table(width, tuple(zip(blocks, [*meanings, *[None] * width], strict=False)))
    meaning = meanings[0] if meanings else _meaning_column(rows, width, word, others + words)
    return Table(width, ((word, meaning),))


def bare_table(lines: list[Line]) -> Table:
    """With no header, the columns are told by what they hold."""
    rows = [row_cells(line) for line in lines[:SAMPLE]]
    widths = sorted(map(len, rows))
    width = max(widths, key=widths.count)
    word = _word_column(rows, width, ())
    meaning = _meaning_column(rows, width, word, ())
    is_prose = most(
        [line.divider in ",;" and not is_tight(line.text, line.divider) for line in lines]
    )
    if is_prose and meaning is not None and meaning > word:  # its later commas are the meaning's
        meaning = word + 1 + most([is_part_of_speech(cell) for cell in _column(rows, word + 1)])
        width = meaning + 1
    elif width == 4 and (word, meaning) == (0, 1) and _is_second_block(rows):
        return Table(width, ((0, 1), (2, 3)))
    return Table(width, ((word, meaning),))


def _is_second_block(rows: list[list[str]]) -> bool:
    """Whether the last two of four columns are more words and meanings, not a topic and example."""
    is_meaning = [
        clues.reads_as_meaning(row[3]) and row[0].lower() not in row[3].lower()
        for row in rows
        if len(row) > 3
    ]
    return _holds_words(rows, 2) and most(is_meaning)


def row_cells(line: Line) -> list[str]:
    cells = split_cells(line.text, line.divider, keep_prose=True)
    # Tabs and spaces are also typed in runs, to line things up.
    return [cell for cell in cells if cell] if line.divider.isspace() else cells


def _column(rows: list[list[str]], at: int) -> list[str]:
    return [row[at] for row in rows[:SAMPLE] if at < len(row) and row[at]]


def _holds_words(rows: list[list[str]], at: int) -> bool:
    """A column of topics or parts of speech has single words too, but they repeat."""
    cells = _column(rows, at)
    is_varied = len(set(cells)) * 2 > len(cells)
    return is_varied and most([is_one_word(cell) and not is_part_of_speech(cell) for cell in cells])


def _word_column(rows: list[list[str]], width: int, taken: Collection[int]) -> int:
    free = [at for at in range(width) if at not in taken] or [0]
    return next((at for at in free if _holds_words(rows, at)), free[0])


def _meaning_column(
    rows: list[list[str]], width: int, word: int, taken: Collection[int]
) -> int | None:
    def is_possible(at: int) -> bool:
        cells = _column(rows, at)
        return most([has_letters(cell) and not is_part_of_speech(cell) for cell in cells])

    def merit(at: int) -> tuple[bool, bool, bool]:
        pairs = [(row[word], row[at]) for row in rows[:SAMPLE] if max(at, word) < len(row)]
        is_example = most([each.lower() in cell.lower() for each, cell in pairs])
        return not is_example, at > word, most([" " in cell for _, cell in pairs])

    def repeats(at: int) -> bool:
        return len(set(_column(rows, at))) * 2 <= len(_column(rows, at))

    free = [at for at in range(width) if at != word and at not in taken and is_possible(at)]
    return max((at for at in free if at > word or not repeats(at)), key=merit, default=None)
