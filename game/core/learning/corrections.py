"""When a list's misspelling is corrected, the lexicon must not go on teaching it."""

from difflib import get_close_matches

from game.core.learning.lexicon import Lexicon
from game.core.lists.wordlists import LISTS, WordList
from game.core.saves.store import Store
from game.core.words import Words

ALIKE = 0.7  # the share of its letters that a misspelling has in common with its correction


def drop_misspellings(before: WordList, store: Store, words: Words) -> None:
    """An entry goes if it is no word, is now in no list, and one that is much like it is."""
    lexicon, old = Lexicon(store), {entry.word for entry in before.words}
    listed = {entry.word for each in store.read(LISTS).values() for entry in each.words}
    for word in old - listed:
        is_no_word = not all(part in words.dictionary for part in word.split() if len(part) > 2)
        if word in lexicon and is_no_word and get_close_matches(word, listed - old, cutoff=ALIKE):
            lexicon.remove(word)
