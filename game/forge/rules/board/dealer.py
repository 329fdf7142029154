"""Chooses new letters and locks, so that every board is worth searching."""

from collections.abc import Iterable
from typing import Protocol

from game.core.rng import Rng
from game.core.words import Words
from game.forge.rules.board.grid import CELLS, EMPTY, LOCK_TURNS, NEIGHBOURS, Board, Path, tiles_for
from game.forge.rules.board.solver import Bar, everyday_words, meets

AIM = Bar(words=40, length=6)
LEAST = Bar(words=20, length=5)
DEAL_TRIES = 30
VOWELS = "a" * 9 + "e" * 13 + "i" * 7 + "o" * 7 + "u" * 3
CONSONANTS = "strnl" * 6 + "strn" * 2 + "dcpm" * 4 + "ghb" * 3 + "dfywk" * 2 + "vjqxz"
VOWELS_A_BOARD = (5, 6, 6)
MOST_ALIKE = 3
PLANTABLE_LENGTHS = range(3, 13)
MOST_RETRIES = 200  # far more than a sound dictionary ever needs

BLANK = Board(EMPTY * len(CELLS))


class DealError(RuntimeError):
    """No board can be dealt from this word data. The message is written for the player."""

    def __init__(self, cause: str = "The dictionary is damaged.") -> None:
        super().__init__(f"No board could be dealt. {cause}")


class Dealer:
    """The dealer is the rules' one door to the word data."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def knows(self, word: str) -> bool:
        return word in self._words.dictionary

    def suggestions(self, board: Board) -> dict[str, Path]:
        found = everyday_words(board, self._words.dictionary)
        return {word: path for word, path in found.items() if word not in self._words.denied}

    def can_plant(self, word: str) -> bool:
        fits = len(word) in PLANTABLE_LENGTHS and tiles_for(word) is not None
        return fits and self.knows(word) and word not in self._words.denied

    def deal(self, rng: Rng, planted: str = "", marks: Board = BLANK) -> Board:
        """Deals a whole new board, which holds the planted word and keeps what is on the tiles."""
        for _ in range(MOST_RETRIES):
            bed = marks._replace(tiles=_bed_for(tiles_for(planted) or "", rng))
            if board := self.refill(bed, rng):
                return board
        raise DealError

    def refill(self, gapped: Board, rng: Rng) -> Board | None:
        """Fills the gaps in a board, or returns None if no try was good enough."""
        return self._first_good(_filled(gapped, rng) for _ in range(DEAL_TRIES))

    def lock(self, board: Board, tiles: int, rng: Rng) -> Board | None:
        """Locks so many tiles, or returns None if every try spoiled the board."""
        return self._first_good(with_locks(board, tiles, rng) for _ in range(DEAL_TRIES))

    def steal(self, board: Board, vowels: int, rng: Rng) -> Board | None:
        """Turns so many vowels to consonants, or returns None if every try spoiled the board."""
        cells = [cell for cell in CELLS if board.tiles[cell] in VOWELS]
        if len(cells) < vowels:
            return None
        tries = (_robbed(board, rng.shuffled(cells)[:vowels], rng) for _ in range(DEAL_TRIES))
        return self._first_good(tries, aim=LEAST)

    def is_playable(self, board: Board) -> bool:
        return self._first_good([board], aim=LEAST) is not None

    def _first_good(self, tries: Iterable[Board], aim: Bar = AIM) -> Board | None:
        """Picks the first board that reaches the aim, or else the richest that is playable."""
        richest, most = None, 0
        for board in tries:
            if any(map(self._words.denied.spelled_in, board.lines())):
                continue
            found = everyday_words(board, self._words.dictionary, enough=aim)
            if meets(found, aim):
                return board
            if meets(found, LEAST) and len(found) > most:
                richest, most = board, len(found)
        return richest


class HasEdition(Protocol):
    @property
    def edition(self) -> int: ...


def dealer_for(setup: HasEdition, words: Words) -> Dealer:
    """Returns the dealer of a run, which knows only the words of that run's edition."""
    if setup.edition > words.newest_edition:
        raise DealError("This run needs a newer dictionary. Reload to update Inkhoard.")
    return Dealer(words.edition(setup.edition))


def with_locks(board: Board, tiles: int, rng: Rng) -> Board:
    return board._replace(locked=tuple(sorted(rng.shuffled(CELLS)[:tiles])), lock_turns=LOCK_TURNS)


def _filled(gapped: Board, rng: Rng) -> Board:
    """Tops up the vowels first: a try with a sound mix seldom has to be thrown away."""
    tiles = list(gapped.tiles)
    vowels_wanted = rng.choice(VOWELS_A_BOARD) - sum(map(tiles.count, "aeiou"))
    gaps = rng.shuffled(cell for cell in CELLS if tiles[cell] == EMPTY)
    for index, cell in enumerate(gaps):
        tiles[cell] = _drawn(VOWELS if index < vowels_wanted else CONSONANTS, tiles, rng)
    return gapped._replace(tiles="".join(tiles))


def _robbed(board: Board, cells: list[int], rng: Rng) -> Board:
    for cell in cells:
        board = board.with_tile(cell, _drawn(CONSONANTS, list(board.tiles), rng))
    return board


def _drawn(bag: str, tiles: list[str], rng: Rng) -> str:
    for _ in range(MOST_RETRIES):
        tile = rng.choice(bag)
        if tiles.count(tile) < MOST_ALIKE:
            return tile
    raise DealError


def _bed_for(tiles: str, rng: Rng) -> str:
    """Lays these tiles along a random path on an empty board."""
    path: list[int] = []
    for _ in range(MOST_RETRIES * len(CELLS)):
        if len(path) == len(tiles):
            return "".join(tiles[path.index(cell)] if cell in path else EMPTY for cell in CELLS)
        options = [cell for cell in (NEIGHBOURS[path[-1]] if path else CELLS) if cell not in path]
        path = [*path, rng.choice(options)] if options else []
    raise DealError("The word is too long for the board.")
