"""The files that the site serves from `data/`."""

import csv
from functools import cache

from game.core.pack import RARITIES, Entry, Pack
from game.core.words import Words
from tools.cache import Files, cached
from tools.paths import ROOT, WORDS
from tools.words.dictionary import word_levels
from tools.words.trie_packer import pack_trie


@cache
def data_files() -> Files:
    inputs = [*WORDS.rglob("*.*"), *(ROOT / "tools" / "words").rglob("*.py")]
    return cached("words", inputs, _make)


def load_words() -> Words:
    """The same word data that the page gets, for the tools and the tests."""
    return Words(data_files().__getitem__)


def _make() -> Files:
    entries = [
        Entry(rarity=rarity, **{**row, "topics": row["topics"].split()})
        for rarity in RARITIES
        for path in WORDS.glob(f"pack/{rarity}.csv")
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    ]
    topics: dict[str, list[str]] = {topic: [] for entry in entries for topic in entry.topics}
    return {
        "dictionary.bin": pack_trie(word_levels()),
        "pack.json": Pack(entries, topics).to_json().encode(),
        "denied.txt": b"",
    }
