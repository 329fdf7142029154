"""The files that the site serves from `data/`."""

from functools import cache

from game.core.definitions import Meaning, Shard, shard_of
from game.core.schedule import Schedule
from game.core.words import Words
from tools.cache import Files, cached
from tools.paths import ROOT, WORDS
from tools.words.dictionary import word_levels
from tools.words.editions import cut_edition, read_schedule
from tools.words.glossary import OWN_DEFINITIONS, OWN_FORMS, definition_shards
from tools.words.lists import LISTS, denied_words
from tools.words.pack_files import read_pack
from tools.words.trie_packer import pack_trie

_DICTIONARY_CODE = (
    "game/core/definitions.py game/core/sheets.py game/core/trie.py tools/words/data.py "
    "tools/words/dictionary.py tools/words/glossary.py tools/words/inflections.py "
    "tools/words/lists.py tools/words/tables.py tools/words/trie_packer.py tools/words/wordnet.py"
)


@cache
def data_files() -> Files:
    pack = read_pack(WORDS)
    schedule = read_schedule(WORDS)
    if not schedule.editions:
        schedule = Schedule([cut_edition(pack, 1, schedule)])
    return {
        **dictionary_files(),
        "pack.json": pack.to_json().encode(),
        "schedule.json": schedule.to_json(pack).encode(),
    }


@cache
def dictionary_files() -> Files:
    """The slow part, which does not depend on the pack."""
    code = [ROOT / name for name in _DICTIONARY_CODE.split()]
    return cached("dictionary", [*LISTS, OWN_DEFINITIONS, OWN_FORMS, *code], _make_dictionary)


def load_words() -> Words:
    """The same word data that the page gets, for the tools and the tests."""
    return Words(data_files().__getitem__)


@cache
def load_shard(name: str) -> Shard:
    return Shard(dictionary_files()[name])


def dictionary_meaning(word: str) -> Meaning | None:
    return load_shard(shard_of(word)).meaning(word)


def _make_dictionary() -> Files:
    levels = word_levels()
    return {
        "dictionary.bin": pack_trie(levels),
        "denied.txt": "\n".join(sorted(denied_words())).encode(),
        **definition_shards(levels),
    }
