"""Puts a word together with a meaning that no divider ties to it."""

import re

from game.core.lists.reader.clues import is_one_word, most, reads_as_meaning
from game.core.lists.reader.lines import DASH, Line
from game.core.lists.wordlists import LONGEST_MEANING

FULL_LINE = 45  # characters: a shorter line was not broken for want of room


def joined_up(lines: list[Line]) -> list[Line]:
    return _with_meanings_below(_with_tight_hyphens(lines))


def unwrapped(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Joins a meaning that runs on, as one copied from a PDF does. Also gives the lines joined."""
    whole: list[Line] = []
    joined = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before and _runs_on(whole[-1], before, line):
            whole[-1] = whole[-1]._replace(tail=f"{whole[-1].tail} {line.text}")
            joined.append(line)
        else:
            whole.append(line)
    return whole, joined


def _runs_on(entry: Line, before: Line, line: Line) -> bool:
    is_open = len(before.text) >= FULL_LINE and not before.ends_block and before.text[-1] != "."
    is_loose = line.text[:1].islower() and not line.is_pair and not line.is_marked
    if not (entry.is_pair and is_open and is_loose) or len(entry.tail) > LONGEST_MEANING:
        return False
    return entry.is_marked or (line.raw[0].isspace() and not entry.raw[0].isspace())


def _with_tight_hyphens(lines: list[Line]) -> list[Line]:
    """In "cat-a small pet" the hyphen divides only if most lines agree: not "well-known fact"."""
    found = [re.fullmatch(r"(\w+)-(\S+ .+)", line.text) for line in lines]
    if len(lines) < 2 or not most([bool(each and reads_as_meaning(each[2])) for each in found]):
        return lines
    return [
        line._replace(divider=DASH, head=each[1], tail=each[2]) if each else line
        for line, each in zip(lines, found, strict=True)
    ]


def _with_meanings_below(lines: list[Line]) -> list[Line]:
    """Flash-card sites copy as a word on one line and its meaning on the next."""
    words, meanings = lines[::2], lines[1::2]
    is_card = [
        not word.tail and is_one_word(word.head) and not is_one_word(below.text)
        for word, below in zip(words, meanings, strict=False)
    ]
    if len(is_card) < 2 or not most(is_card[:3]) or not most([*map(_is_prose, meanings[:3])]):
        return lines
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else None
        if above and not above.tail and is_one_word(above.head) and not is_one_word(line.text):
            joined[-1] = above._replace(divider=DASH, tail=line.text)
        else:
            joined.append(line)
    return joined


def _is_prose(line: Line) -> bool:
    return reads_as_meaning(line.head)
