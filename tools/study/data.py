"""This builds the files that Study fetches from `data/study/`."""

import json
from functools import cache

from game.core.words.decks import DECKS
from game.core.words.definitions import Shard, shard_of
from game.core.words.trie import Level
from game.study.rules.decks import HOMOPHONES_FILE, Deck, choices_file
from tools.cache import Files, cached, digest
from tools.paths import ROOT, WORDS
from tools.study.choices import deck_choices
from tools.study.homophones import homophones
from tools.study.thesaurus import Thesaurus
from tools.words.data import data_files, load_deck
from tools.words.dictionary import word_levels
from tools.words.meaning_files import read_meanings

_CODE = [
    *(ROOT / "tools" / "study" / f"{name}.py" for name in ("choices", "homophones", "thesaurus")),
    *(ROOT / "game" / "study" / "rules" / f"{name}.py" for name in ("cards", "decks")),
    ROOT / "game" / "core" / "words" / "stems.py",
]


@cache
def study_files() -> Files:
    """The name holds a digest of the meanings, which are built and so have no path."""
    return cached(f"study-{digest(data_files())[:8]}", _CODE, _make)


def load_cards(deck_id: str) -> Deck:
    """The tools and the tests get the same cards as the page."""
    return Deck(load_deck(deck_id), study_files()[choices_file(deck_id)])


def _make() -> Files:
    thesaurus, shard = Thesaurus(), cache(lambda name: Shard(data_files()[name]))
    files = {}
    for deck_id in DECKS:
        rows = deck_choices(load_deck(deck_id), lambda w: shard(shard_of(w)).senses(w), thesaurus)
        files[choices_file(deck_id)] = json.dumps(rows, separators=(",", ":")).encode()
    known = {word for word, level in word_levels().items() if level is not Level.OBSCURE}
    files[HOMOPHONES_FILE] = " ".join(homophones({*known, *read_meanings(WORDS)})).encode()
    return files
