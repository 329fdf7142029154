"""Placing a word's tiles in a row: the mechanic that Scramble, Vocabula and reviews share."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.saves.codec import require
from game.core.words.letters import Word
from game.core.words.trie import Trie


class Tap(NamedTuple):
    """Places a tile, or takes it back if it is in the row."""

    tile: int


class Type(NamedTuple):
    letter: str


class Backspace:
    pass


class Retrace(Backspace):
    """The player backs up inside one drag, which is never held against them."""


class Clear:
    pass


TileMove = Tap | Type | Backspace | Clear


@dataclass(frozen=True)
class Tiles:
    """A tile is its index in `letters`. A slot is a position in the answer row."""

    word: Word
    letters: str
    rack: tuple[int, ...]  # every tile's home, which stays open while the tile is in the row
    row: tuple[int | None, ...]
    placed: tuple[int, ...] = ()  # the player's own tiles in the row, oldest first
    hinted: tuple[int, ...] = ()  # tiles that a hint has fixed in the row

    def __post_init__(self) -> None:
        in_row = sorted(tile for tile in self.row if tile is not None)
        require(
            sorted(self.letters) == sorted(self.word)
            and sorted(self.rack) == list(range(len(self.word)))
            and len(self.row) == len(self.word)
            and in_row == sorted(self.placed + self.hinted) == sorted(set(in_row) & set(self.rack))
            and all(self._is_right(self.row.index(tile)) for tile in self.hinted),
            "has tiles that do not make its word",
        )

    @classmethod
    def laid_out(cls, word: str, letters: str) -> "Tiles":
        return cls(word, letters, tuple(range(len(word))), (None,) * len(word))

    @property
    def loose(self) -> tuple[int, ...]:
        """These tiles are still in the rack, and come in its order."""
        return tuple(tile for tile in self.rack if tile not in self.row)

    @property
    def is_full(self) -> bool:
        return None not in self.row

    @property
    def built(self) -> str:
        return self.spell(self.row)

    def spell(self, tiles: tuple[int | None, ...]) -> str:
        return "".join(self.letters[tile] for tile in tiles if tile is not None)

    def is_solved(self, dictionary: Trie) -> bool:
        """The dealt word is right, and so is any other word of the same letters."""
        return self.is_full and (self.built == self.word or self.built in dictionary)

    def after(self, move: TileMove) -> "Tiles":
        """Makes a move. One that cannot be made gives this very object back."""
        match move:
            case Tap(tile) if tile in self.placed:
                return self._take_back(tile)
            case Tap(tile) if tile in self.loose:
                return self._place(tile)
            case Type(letter):
                matching = [tile for tile in self.loose if self.letters[tile] == letter]
                return self._place(matching[0]) if matching else self
            case Backspace() if self.placed:
                return self._take_back(self.placed[-1])
            case Clear() if self.placed:
                return self._take_back(*self.placed)
        return self

    def slots_to_hint(self) -> list[int]:
        """Gives the slots in which a hint would show something new."""
        return [slot for slot in range(len(self.row)) if not self._is_right(slot)]

    def reveal(self, slot: int) -> "Tiles":
        """Fixes the right tile in a slot, sending back whatever was there."""
        misplaced = [tile for tile in self.placed if not self._is_right(self.row.index(tile))]
        tile = next(t for t in (*self.loose, *misplaced) if self.letters[t] == self.word[slot])
        cleared = self._take_back(tile, self.row[slot])
        return replace(cleared, row=cleared._row_with(slot, tile), hinted=(*self.hinted, tile))

    def solution(self) -> "Tiles":
        """Spells out the dealt word in the row."""
        tiles = self.after(Clear())
        for slot in tiles.slots_to_hint():
            tiles = tiles.after(Type(self.word[slot]))
        return tiles

    def _is_right(self, slot: int) -> bool:
        tile = self.row[slot]
        return tile is not None and self.letters[tile] == self.word[slot]

    def _row_with(self, slot: int, tile: int) -> tuple[int | None, ...]:
        return (*self.row[:slot], tile, *self.row[slot + 1 :])

    def _place(self, tile: int) -> "Tiles":
        row = self._row_with(self.row.index(None), tile)
        return replace(self, row=row, placed=(*self.placed, tile))

    def _take_back(self, *tiles: int | None) -> "Tiles":
        return replace(
            self,
            row=tuple(None if tile in tiles else tile for tile in self.row),
            placed=tuple(tile for tile in self.placed if tile not in tiles),
        )
