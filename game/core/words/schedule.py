"""Which words each daily deals.

An edition divides the pack into pools, and a pool is dealt round and round. Each time round it
is shuffled, but only within blocks too short to bring a word back early. So any day's words
come from the date alone, with no history to replay.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partialmethod
from importlib import import_module
from typing import NamedTuple

from game.core.rng import Rng
from game.core.words.pack import Entry, Rarity


class Pool(NamedTuple):
    name: str
    per_day: int
    rest: int  # a word does not return within this many days
    rarities: tuple[Rarity, ...]
    lengths: range

    @property
    def smallest(self) -> int:
        return self.per_day * (self.rest + 1)

    def admits(self, entry: Entry) -> bool:
        return entry.rarity in self.rarities and len(entry.word) in self.lengths


class Edition(NamedTuple):
    start: int  # its first day
    pools: Mapping[str, Sequence[str]]  # no word is in two
    dictionary: int = 1  # the edition of the dictionary under which its days are played

    def deal(self, pool: Pool, day: int) -> list[str]:
        first = (day - self.start) * pool.per_day
        return [self._word_at(pool, turn) for turn in range(first, first + pool.per_day)]

    def _word_at(self, pool: Pool, turn: int) -> str:
        words = self.pools[pool.name]
        lap, place = divmod(turn, len(words))
        if lap == 0:  # as listed, which lets a new edition put the last one's recent words last
            return words[place]
        block_size = max(1, len(words) - pool.smallest + 1)
        block, offset = divmod(place, block_size)
        first = block * block_size
        size = min(block_size, len(words) - first)
        return words[first + _shuffled_places(size, self.start, pool.name, lap, block)[offset]]


@lru_cache(maxsize=32)
def _shuffled_places(size: int, *block: int | str) -> list[int]:
    """Kept, since ranking years of dailies asks for each block hundreds of times."""
    return Rng.of("edition", *block).shuffled(range(size))


class Schedule:
    def __init__(self, editions: Sequence[Edition]) -> None:
        self.editions = editions  # oldest first

    def edition_on(self, day: int) -> Edition:
        begun = [edition for edition in self.editions if edition.start <= day]
        return begun[-1] if begun else self.editions[0]

    def deal(self, pools: Sequence[Pool], day: int) -> tuple[str, ...]:
        edition = self.edition_on(day)
        return tuple(word for pool in pools for word in edition.deal(pool, day))

    def deal_for(self, game: str, day: int) -> tuple[str, ...]:
        """Deals the pools that a game's manifest names."""
        return self.deal(import_module(f"game.{game}.manifest").MANIFEST.daily_pools, day)

    # Programs that were written against a release call these two.
    scramble = partialmethod(deal_for, "scramble")
    vocabula = partialmethod(deal_for, "vocabula")

    def to_json(self, pack_words: Sequence[str]) -> str:
        """Every first visit waits for this file, so a word is written as its place in the pack."""
        places = {word: place for place, word in enumerate(pack_words)}
        editions = [
            (start, {name: [places[word] for word in pool] for name, pool in pools.items()}, under)
            for start, pools, under in self.editions
        ]
        return json.dumps(editions, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes, pack_words: Sequence[str]) -> "Schedule":
        editions = []
        for start, places, dictionary in json.loads(text):
            pools = {name: [pack_words[place] for place in pool] for name, pool in places.items()}
            editions.append(Edition(start, pools, dictionary))
        return cls(editions)
