"""Finds where a list begins, on a page that has other things above it."""

import re
from itertools import pairwise

from game.core.lists.reader.clues import (
    is_one_word,
    is_term,
    most,
    reads_as_meaning,
    word_and_aside,
)
from game.core.lists.reader.headers import is_numbered_part
from game.core.lists.reader.lines import (
    Line,
    blocks_of,
    divided,
    has_headword,
    is_paragraph,
    is_run,
    shape_of,
)
from game.core.lists.reader.wrapping import LONGEST_WRAPPED

MOST_HEADINGS = 5  # So many lines may stand between two paragraphs of an introduction.
STRETCH = 5  # So many lines of one shape in a row are a list.
LONG_PARAGRAPH = 150  # characters
_FACT = re.compile(  # As in "Last updated: 4 May".
    r"""(?x) (?=[A-Z]) (?i: (?:\w+\ ){0,2} (?: summary | focus | purpose | goal | objective | source
    | date | created | updated | tags | status | author | level | total | count | note | format
    | topic | description | guide | words ) s? )"""
)


def introduction(lines: list[Line]) -> list[Line]:
    """Gives the paragraphs and facts above the first entry, and the headings among them."""
    found: list[Line] = []
    headings: list[Line] = []
    cards = _cards(lines)
    for block, following in pairwise([*_passages(lines), lines[-1:]]):
        if _is_text(block) or _are_facts(block, following[0]):
            found, headings = [*found, *headings, *block], []
        elif are_headings([*headings, *block]) and block[-1].number not in cards:
            headings += block
        else:
            rest = lines[len(found) :]
            return found if cards or not most(map(is_paragraph, rest)) else []
    return []


def above_the_list(lines: list[Line]) -> list[Line]:
    """Gives all that a web page has above its list: menus, contents, captions and paragraphs.

    The list begins with a stretch of entries in one shape, which most later lines share.
    """
    shapes = [shape_of(line) if has_headword(line) else None for line in lines]
    starts = (
        at for at, it in enumerate(shapes) if it and shapes[at : at + STRETCH] == [it] * STRETCH
    )
    start = next(starts, 0)
    above, size = lines[:start], shapes[start:].count(shapes[start]) if start else 0
    is_page = any(is_paragraph(line) and len(line.text) > LONG_PARAGRAPH for line in above)
    is_list = size * 2 > len(lines) - start and size > sum(map(bool, shapes[:start]))
    if not (is_page and is_list):
        return []
    ends = (at for at, line in enumerate(above, 1) if is_paragraph(line) or is_numbered_part(line))
    return above[: max(ends)]


def _passages(lines: list[Line]) -> list[list[Line]]:
    """A web page's paragraphs are each on one line, with no empty line between them."""
    passages: list[list[Line]] = []
    for block in blocks_of(lines):
        passages.append(block[:1])
        for above, line in pairwise(block):
            is_ended = above.text[-1] in ".:!?" or len(above.text) > LONGEST_WRAPPED
            if is_paragraph(line) or (is_ended and is_paragraph(passages[-1][0])):
                passages.append([])
            passages[-1].append(line)
    return passages


def _cards(lines: list[Line]) -> set[int]:
    """Under one of several words, a paragraph is its meaning, unless it is far the longest."""
    below = {
        above.number: len(line.text)
        for above, line in pairwise(lines)
        if is_term(word_and_aside(above.head)[0]) and not above.text.endswith("?")
        if above.is_hash_heading or not above.tail
        if reads_as_meaning(line.text) and not (is_run(line) or _is_pair(line))
    }
    usual = sorted(below.values())[len(below) // 2] if len(below) > 1 else 0
    return {number for number, size in below.items() if size < 3 * usual}


def _is_text(block: list[Line]) -> bool:
    whole = divided(block[0], " ".join(line.text for line in block))
    is_plain = all(_is_unlisted(line) and not _is_pair(line) for line in block[1:])
    return is_plain and block[0].text.count(" ") > 4 and is_paragraph(whole)


def are_headings(lines: list[Line]) -> bool:
    plain = [line for line in lines if not line.is_hash_heading]
    if len(plain) > MOST_HEADINGS or sum(is_one_word(line.text) for line in plain) > 2:
        return False
    return not any(
        it.is_marked or it.text[0].islower() or _is_pair(it) or is_run(it) for it in plain
    )


def _are_facts(block: list[Line], following: Line) -> bool:
    """Above entries that are set out like it, "Focus: attention" is one of them."""
    is_other = following.is_marked or following.divider != "dash" or following.raw[0] == "|"
    is_fact = block[0].divider == "dash" and _FACT.fullmatch(block[0].head)
    is_listing = block[0].tail.count(",") > 1 and not following.is_hash_heading
    return (
        bool(is_fact) and is_other and not is_listing and len(block) < 7 and _is_unlisted(block[0])
    )


def _is_unlisted(line: Line) -> bool:
    return not (line.is_marked or line.raw[0] == "|") or line.raw[0] == ">"


def _is_pair(line: Line) -> bool:
    is_clause = line.text.startswith(f"{line.head}, ") or is_paragraph(line)
    return bool(line.tail) and is_term(line.head) and not is_clause
