"""The files that the site serves from `data/`."""

import json
from functools import cache

from game.core.words import Words
from game.core.words.definitions import Meaning, Shard, shard_of
from game.core.words.pack import Pack
from game.core.words.schedule import Schedule
from tools.cache import Files, cached
from tools.errors import CommandError
from tools.paths import ROOT, WORDS
from tools.words.dictionary import word_levels
from tools.words.dictionary_editions import (
    Dictionary,
    dictionary_paths,
    read_dictionary,
    read_version,
    working_dictionary,
)
from tools.words.editions import read_schedule
from tools.words.glossary import OWN_DEFINITIONS, OWN_FORMS, definition_shards
from tools.words.lists import LISTS
from tools.words.pack_files import read_pack
from tools.words.trie_packer import pack_trie

_DICTIONARY_CODE = [
    *(ROOT / "tools" / "words").glob("dictionary*.py"),
    ROOT / "tools" / "words" / "lists.py",
    ROOT / "tools" / "words" / "trie_packer.py",
    ROOT / "game" / "core" / "words" / "trie.py",
]
_CODE = [
    *(ROOT / "tools" / "words").glob("*.py"),
    *(ROOT / "game" / "core" / "words").glob("*.py"),
    ROOT / "game" / "core" / "lists" / "sheets.py",
]


@cache
def data_files() -> Files:
    pack = read_pack(WORDS)
    return {
        **dictionary_files(),
        **_definition_files(pack),
        "pack.json": pack.to_json().encode(),
        "schedule.json": live_schedule(pack).to_json(pack).encode(),
    }


@cache
def dictionary_files() -> Files:
    def make() -> Files:
        return packed_dictionaries(working_dictionary())

    return cached("dictionary", [*LISTS, *dictionary_paths(WORDS), *_DICTIONARY_CODE], make)


def packed_dictionaries(working: Dictionary) -> Files:
    """The working lists, and after them every edition."""
    paths = dictionary_paths(WORDS)
    dictionaries = [working, *map(read_dictionary, paths)]
    return {
        "dictionary.bin": pack_trie(*(each.levels for each in dictionaries)),
        "denied.txt": "\n".join(" ".join(sorted(each.denied)) for each in dictionaries).encode(),
        "versions.json": json.dumps(list(map(read_version, paths))).encode(),
    }


def live_schedule(pack: Pack) -> Schedule:
    schedule = read_schedule(WORDS)
    pools = [pool for edition in schedule.editions for pool in edition.pools.values()]
    if not (pools and all(pools) and all(pack.get(word) for pool in pools for word in pool)):
        raise CommandError("The editions do not fit the pack. Run: python dev.py words lint")
    return schedule


def load_words() -> Words:
    """The same word data that the page gets, for the tools and the tests."""
    return Words(data_files().__getitem__)


def dictionary_meaning(word: str) -> Meaning | None:
    return _shard(shard_of(word)).meaning(word)


@cache
def _shard(name: str) -> Shard:
    return Shard(data_files()[name])


def _definition_files(pack: Pack) -> Files:
    inputs = [*LISTS, OWN_DEFINITIONS, OWN_FORMS, *WORDS.glob("pack/*.csv"), *_CODE]
    return cached("definitions", inputs, lambda: definition_shards(word_levels(), pack.entries))
