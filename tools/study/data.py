"""This builds the files that Study fetches from `data/study/`."""

from functools import cache

from game.core.words.decks import DECKS
from game.core.words.trie import Level
from game.study.rules.decks import HOMOPHONES_FILE, SENTENCES_FILE, Deck, notes_file
from game.study.rules.level.check import LEVEL_FILE
from game.study.rules.likeness import GROUPS_FILE
from tools.cache import Files, cached, compact_json, digest
from tools.paths import ROOT, WORDS
from tools.study.homophones import homophones
from tools.study.notes import Profiler, deck_notes
from tools.study.ranked import ranked_words
from tools.study.thesaurus import Thesaurus
from tools.words.children import children_path, packed_sentences
from tools.words.data import data_files, load_deck_text, load_words
from tools.words.dictionary import word_levels
from tools.words.meaning_files import read_meanings

_SOURCES = [
    *(
        ROOT / "tools" / "study" / f"{name}.py"
        for name in ("homophones", "notes", "ranked", "thesaurus")
    ),
    *(
        ROOT / "game" / "study" / "rules" / f"{name}.py"
        for name in ("cards", "decks", "likeness", "wrong_options")
    ),
    ROOT / "game" / "core" / "words" / "stems.py",
    ROOT / "tools" / "words" / "children.py",
    children_path(WORDS),
]


@cache
def study_files() -> Files:
    """The name holds a digest of the meanings, which are built and so have no path."""
    return cached(f"study-{digest(data_files())[:8]}", _SOURCES, _make)


def load_cards(deck_id: str) -> Deck:
    """The tools and the tests get the same cards as the page."""
    return Deck(deck_id, load_deck_text(deck_id), study_files()[notes_file(deck_id)])


def _make() -> Files:
    profiler, files = Profiler(Thesaurus()), {SENTENCES_FILE: compact_json(packed_sentences(WORDS))}
    for deck_id in DECKS:
        notes = deck_notes(load_deck_text(deck_id).taught, profiler)
        files[notes_file(deck_id)] = compact_json(notes)
    files[LEVEL_FILE] = compact_json(ranked_words(profiler))
    known = {word for word, level in word_levels().items() if level is not Level.OBSCURE}
    explained = {
        *filter(str.isalpha, read_meanings(WORDS)),
        *(it.word for it in load_words().pack.entries),
    }
    files[GROUPS_FILE] = "\n".join(profiler.thesaurus.groups(explained)).encode()
    files[HOMOPHONES_FILE] = " ".join(homophones({*known, *read_meanings(WORDS)})).encode()
    return files
