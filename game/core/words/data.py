"""All the word data behind one door. Each part is unpacked when it is first needed."""

import zlib
from collections.abc import Callable
from functools import cached_property

from game.core.words.denylist import DenyList
from game.core.words.pack import Pack
from game.core.words.schedule import Schedule
from game.core.words.trie import Trie


class Words:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read

    @cached_property
    def dictionary(self) -> Trie:
        return Trie(self._read("dictionary.bin"))

    @cached_property
    def version(self) -> int:
        """Tells one dictionary from another, for links."""
        return zlib.crc32(self._read("dictionary.bin"))

    @property
    def newest_edition(self) -> int:
        """The edition of the dictionary under which a new game is dealt."""
        return 1

    def edition_on(self, day: int) -> int:
        """The edition of the dictionary under which a day's dailies are dealt."""
        return 1

    def edition(self, number: int) -> "Words":
        """The same data, with the dictionary and the deny list of one edition."""
        if number != 1:
            raise LookupError(f"There is no edition {number} of the dictionary.")
        return self

    @cached_property
    def pack(self) -> Pack:
        return Pack.from_json(self._read("pack.json"))

    @cached_property
    def denied(self) -> DenyList:
        return DenyList(self._read("denied.txt").decode().split())

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule.from_json(self._read("schedule.json"), self.pack)
