"""A traced word in its setting, and the questions that relics and traits ask about it."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.core.saves.codec import Count
from game.forge.rules.grid import SIDE, Board, Path, column, row

RIDDLE_LENGTHS = (5, 4, 6)


class Moment(NamedTuple):
    """All that a word's worth depends on, besides the hero's gear. The review keeps these."""

    board: Board
    creature: str
    chain: Count
    turn: Count
    casts_this_turn: Count
    previous: str  # the last word of this battle
    wounded: bool


class Spell(NamedTuple):
    word: str
    path: Path
    is_ward: bool
    is_surged: bool
    moment: Moment


class Effect(NamedTuple):
    """What a relic or a trait does to a word. All but `percent` count once for each match."""

    matches: Callable[[Spell], int]
    plus: int = 0
    percent: int = 100
    ward: int = 0
    heal: int = 0
    gold: int = 0


def riddle_length(turn: int) -> int:
    return RIDDLE_LENGTHS[(turn - 1) % len(RIDDLE_LENGTHS)]


def letters_among(letters: str) -> Callable[[Spell], int]:
    return lambda spell: sum(map(spell.word.count, letters))


def tiles_among(cells: frozenset[int]) -> Callable[[Spell], int]:
    return lambda spell: len(cells.intersection(spell.path))


vowels = letters_among("aeiou")


def charges(spell: Spell) -> int:
    return sum(cell in spell.path for cell in spell.moment.board.charged)


def diagonals(spell: Spell) -> int:
    return sum(abs(a - b) not in (1, SIDE) for a, b in pairwise(spell.path))


def has_double_letter(spell: Spell) -> bool:
    return any(a == b for a, b in pairwise(spell.word))


def spans_rows(spell: Spell) -> bool:
    return len(set(map(row, spell.path))) == SIDE


def spans_columns(spell: Spell) -> bool:
    return len(set(map(column, spell.path))) == SIDE


def growth(spell: Spell) -> int | None:
    """How many letters longer than the last word it is, if there was one."""
    return len(spell.word) - len(spell.moment.previous) if spell.moment.previous else None
