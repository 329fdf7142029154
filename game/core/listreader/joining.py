"""Puts a word together with a meaning that no divider ties to it."""

import re

from game.core.listreader.clues import is_one_word, most, reads_as_meaning
from game.core.listreader.lines import DASH, Line


def joined_up(lines: list[Line]) -> list[Line]:
    return _with_meanings_below(_with_tight_hyphens(lines))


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
