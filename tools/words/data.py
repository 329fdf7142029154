"""The files that the site serves from `data/`."""

import json
from functools import cache
from pathlib import Path

from game.core.words import Words
from game.core.words.decks import Deck, deck_file, deck_from_json
from game.core.words.definitions import Meaning, Sense, Shard, shard_of
from game.core.words.pack import PACK_TEXT, Pack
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
from tools.words.glossary import OWN_FORMS, Glossary
from tools.words.lists import LISTS
from tools.words.meaning_files import meaning_paths, read_decks
from tools.words.pack_files import read_pack
from tools.words.pronunciation import OWN_PRONUNCIATIONS
from tools.words.shard_packer import definition_shards
from tools.words.trie_packer import pack_trie


def _modules(package: str, names: str) -> list[Path]:
    return [ROOT / package / f"{name}.py" for name in names.split()]


# The code that each slow step depends on.
_DICTIONARY_CODE = [
    *_modules("tools/words", "dictionary dictionary_editions lists trie_packer"),
    *_modules("game/core/words", "trie"),
]
_DEFINITIONS_CODE = [
    *_modules("tools/words", "dictionary glossary inflections ipa lists meaning_files"),
    *_modules("tools/words", "pack_files pronunciation shard_packer tables wordnet"),
    *_modules("game/core/words", "definitions letters stems"),
]


@cache
def data_files() -> Files:
    pack, decks = read_pack(WORDS), read_decks(WORDS).items()
    return {
        **dictionary_files(),
        **_definition_files(pack),
        "decks.json": json.dumps({name: " ".join(words) for name, words in decks}).encode(),
        "pack.json": pack.to_json().encode(),
        PACK_TEXT: pack.text_to_json().encode(),
        "schedule.json": live_schedule(pack).to_json().encode(),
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
    return _shard(word).meaning(word)


def dictionary_senses(word: str) -> tuple[Sense, ...]:
    return _shard(word).senses(word)


def dictionary_ipa(word: str) -> str:
    return _shard(word).ipa(word)


def load_deck(deck_id: str) -> Deck:
    return deck_from_json(data_files()[deck_file(deck_id)])


def _shard(word: str) -> Shard:
    return Shard(data_files()[shard_of(word)])


def _definition_files(pack: Pack) -> Files:
    written = [OWN_FORMS, OWN_PRONUNCIATIONS, *meaning_paths(WORDS), *WORDS.glob("pack/*.csv")]
    shards = cached(
        "definitions",
        [*LISTS, *written, *_DEFINITIONS_CODE],
        lambda: definition_shards(Glossary(word_levels(), pack.entries)),
    )
    decks = read_decks(WORDS).items()
    return shards | {deck_file(name): _packed_deck(words, shards) for name, words in decks}


def _packed_deck(words: list[str], shards: Files) -> bytes:
    senses = {word: Shard(shards[shard_of(word)]).senses(word) for word in words}
    deck = {word: each[0] for word, each in senses.items() if each}
    return json.dumps(deck, separators=(",", ":"), ensure_ascii=False).encode()
