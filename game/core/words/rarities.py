"""The lexicon says how rare each word is, from a file that only it fetches."""

import json

from game.core.words.pack import Rarity
from game.core.words.phrases import bare_phrase

RARITIES_FILE = "usage/rarities.json"


class Rarities:
    """The file lists the common words and the uncommon ones. Every other word is rare."""

    def __init__(self, data: bytes) -> None:
        self._common, self._uncommon = (frozenset(each.split(",")) for each in json.loads(data))

    def of(self, word: str) -> Rarity:
        if word in self._common or (" " in word and bare_phrase(word) in self._common):
            return "common"
        return "uncommon" if word in self._uncommon else "rare"
