"""A word search hides each word once, reading across, down or down to the right."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import isqrt
from typing import NamedTuple

from game.core.rng import Rng
from game.core.words.denylist import DenyList

LENGTHS = range(2, 21)  # of a word that can be hidden
MOST_LETTERS = 160  # of all the words in one grid, which then fits a page
SMALLEST = 10
DIRECTIONS = ((0, 1), (1, 0), (1, 1))  # as rows and columns. A speller never reads backwards.
FILLER = "aaabccddeeeeffgghhiiijkllmmnnnoooppqrrrssstttuuvwwxyyz"
LONGEST_DENIED = 8  # A longer one will not come about by chance.
REPAIRS = 12

Cells = tuple[int, ...]


class WordSearch(NamedTuple):
    size: int
    letters: list[str]  # row by row
    hidden: dict[str, Cells]  # by the word as it is written


def letters_of(written: str) -> str:
    return "".join(filter(str.isalpha, written.lower()))


def word_searches(written: Sequence[str], denied: DenyList) -> list[WordSearch]:
    """A long list makes several grids. A word that is too short or too long is left out."""
    groups: list[list[str]] = []
    for word in (each for each in written if len(letters_of(each)) in LENGTHS):
        if not groups or len(letters_of("".join([*groups[-1], word]))) > MOST_LETTERS:
            groups.append([])
        groups[-1].append(word)
    return [_search(group, denied) for group in groups]


def _search(written: list[str], denied: DenyList) -> WordSearch:
    """It is seeded by the words, so that a key printed today fits a sheet printed tomorrow."""
    words = sorted(dict.fromkeys(map(letters_of, written)), key=len, reverse=True)
    least = max(SMALLEST, len(words[0]), isqrt(2 * sum(map(len, words))))
    filler = FILLER + "".join(letter for letter in "".join(words) if not letter.isascii())
    rng = Rng.of("word search", *words)
    for attempt in count():
        size = least + attempt // 4
        placed = _placed(words, size, rng)
        if placed and (letters := _filled(placed, size, filler, denied, rng)):
            break
    return WordSearch(size, letters, {each: placed[letters_of(each)] for each in written})


def _placed(words: list[str], size: int, rng: Rng) -> dict[str, Cells]:
    """Gives nothing if some word finds no room."""
    grid: dict[int, str] = {}
    placed: dict[str, Cells] = {}
    for word in words:
        free = (
            cells
            for step in rng.shuffled(DIRECTIONS)
            for start in rng.drawn(range(size * size))
            if len(cells := _line(start, step, size)[: len(word)]) == len(word)
            and all(grid.get(cell, it) == it for cell, it in zip(cells, word, strict=True))
            and not grid.keys() >= set(cells)
        )
        placed[word] = next(free, ())
        if not placed[word]:
            return {}
        grid.update(zip(placed[word], word, strict=True))
    return placed


def _filled(
    placed: dict[str, Cells], size: int, filler: str, denied: DenyList, rng: Rng
) -> list[str]:
    """The filler is drawn again wherever it spells something. Gives nothing if that fails."""
    grid = {
        cell: it for word, cells in placed.items() for cell, it in zip(cells, word, strict=True)
    }
    fixed, redraw = set(grid), set(range(size * size))
    for _ in range(REPAIRS):
        grid.update((cell, rng.choice(filler)) for cell in sorted(redraw - fixed))
        letters = [grid[cell] for cell in range(size * size)]
        if not (redraw := set(_strays(letters, size, placed, denied))):
            return letters
    return []


def _strays(
    letters: list[str], size: int, placed: dict[str, Cells], denied: DenyList
) -> Iterator[int]:
    """Finds the cells of a second copy of a word, and of a denied word in any direction."""
    lengths = sorted({*range(3, LONGEST_DENIED + 1), *map(len, placed)})
    for step in (*DIRECTIONS, (1, -1)):
        for start in range(size * size):
            line = _line(start, step, size)
            text = "".join(letters[cell] for cell in line)
            for length in (each for each in lengths if each <= len(line)):
                run, cells = text[:length], line[:length]
                is_spelled = run in placed or run in denied or run[::-1] in denied
                if is_spelled and not any({*cells} <= {*own} for own in placed.values()):
                    yield from cells


def _line(start: int, step: tuple[int, int], size: int) -> Cells:
    """Gives the cells from one to the edge."""
    (row, column), (down, across) = divmod(start, size), step
    room = (size - row if down else size, {1: size - column, 0: size, -1: column + 1}[across])
    return tuple(start + at * (down * size + across) for at in range(min(room)))
