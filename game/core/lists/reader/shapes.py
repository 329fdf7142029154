"""What kind of line this is: a run of words, a word explained, or something around the list."""

import re

from game.core.lists.reader import clues
from game.core.lists.reader.clues import is_named, is_one_word, reads_as_meaning
from game.core.lists.reader.lines import COLON, Line, divided, split_cells


def cells_of(line: Line) -> list[str]:
    return split_cells(line.text, line.divider) if line.is_row else [line.text]


def is_run(line: Line) -> bool:
    return clues.is_run_of_words(cells_of(line))


def is_explained(line: Line) -> bool:
    cells = cells_of(line)
    return any(map(reads_as_meaning, cells[:4])) and not clues.is_run_of_words(cells)


def is_labelled_run(line: Line) -> bool:
    """As in "Week 3: cat, dog, fish"."""
    is_label = is_named(line.head, clues.LABELS) or bool(
        re.search(r"\d|\b(?:words|list|spellings?|vocabulary|week|group)\b", line.head, re.I)
    )
    if not (line.is_pair and is_label):
        return False
    cells = cells_of(divided(line, line.tail))
    return clues.is_run_of_words(cells) or (len(cells) == 2 and all(map(is_one_word, cells)))


def is_heading(line: Line, *, is_top: bool = True) -> bool:
    is_alone = is_top and not line.tail and line.head not in ("front", "entry")
    names_columns = is_named(line.head, clues.WORD_HEADINGS) and (
        is_named(line.tail, clues.MEANING_HEADINGS) or is_alone
    )
    if is_top and line.is_pair and line.tail[:1].isupper():  # "English - German"
        names_columns |= all(is_named(each, clues.LANGUAGES) for each in (line.head, line.tail))
    is_word = line.head.islower() and is_one_word(line.head)  # "cat:", its meaning left blank
    announces = line.divider == COLON and not line.tail and not is_word
    return names_columns or announces or line.text.startswith("#")


def is_total(line: Line) -> bool:
    return bool(re.fullmatch(r"(?:total|count)\W+\d[\d\W]*", line.text, re.IGNORECASE))


def is_form_field(line: Line) -> bool:
    """As in "Name: ____" or "Spelling, week 3", but not "date: the day of the month"."""
    if not (line.tail and is_named(line.head, clues.LABELS)) or is_labelled_run(line):
        return False
    is_filled_in = line.is_pair and line.head[:1].isupper() and not reads_as_meaning(line.tail)
    return is_filled_in or bool(re.search(r"__|\d", line.tail[:20]))


def section_headings(lines: list[Line]) -> list[Line]:
    """As in "Nouns" and "Verbs": every block opens with a line unlike the rest of it."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        blocks[-1].append(line)
        if line.ends_block:
            blocks.append([])
    opened = [(block[0], block[1:]) for block in blocks if len(block) > 1]
    are_headings = len(opened) > 1 and all(
        first.text[:1].isupper() and not first.divider and signs_of_title(first, rest)
        for first, rest in opened
    )
    return [first for first, _ in opened] if are_headings else []


def signs_of_title(line: Line, rest: list[Line]) -> int:
    """How many ways a first line differs from all the others. A missing number counts twice."""
    if len(rest) < 2:
        return 0
    is_set_apart = line.ends_block and not rest[0].ends_block
    is_cased_apart = (
        line.text[:1].isupper() and all(each.text[:1].islower() for each in rest)
    ) or (line.text.isupper() and not any(each.head.isupper() for each in rest))
    is_divided_apart = all(each.divider != line.divider for each in rest)
    is_unnumbered = not line.is_marked and all(each.is_marked for each in rest)
    return is_set_apart + is_cased_apart + is_divided_apart + 2 * is_unnumbered
