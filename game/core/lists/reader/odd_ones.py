"""The entries of a list are much alike, so one that stands out may be a heading or a stray note."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.lists.entries import ListWord
from game.core.lists.reader.clues import PART_OF_SPEECH, is_english, is_foreign
from game.core.words import Words

FEWEST = 5  # A shorter list has no usual kind of entry.
RARE = 0.25  # The share of entries that may be the odd ones.
IN_ORDER = 8  # So many entries do not follow the alphabet by chance.
_KIND = re.compile(r"(?:noun|(?:ad|phrasal )?verb|adjective|idiom|phrase|expression)s?")
_GRAMMAR = re.compile(rf"^{PART_OF_SPEECH}(?![a-z])\W*")


def odd_ones(entries: Sequence[ListWord], words: Words) -> list[str]:
    if len(entries) < FEWEST:
        return []
    found = [*_by_meaning(entries, words), *_by_length(entries, words), *_by_order(entries)]
    found += [*_by_script(entries), *_by_name(entries)]
    return [entry.written for entry in found]


def _by_meaning(entries: Sequence[ListWord], words: Words) -> Iterator[ListWord]:
    """A plain word may lack its meaning, or be the only one to have it, and still be an entry."""
    bare = [entry for entry in entries if not entry.meaning]
    if len(bare) <= RARE * len(entries):
        yield from (it for it in bare if it is entries[0] or not _is_plain(it, words))
    elif len(entries) - len(bare) <= RARE * len(entries):
        explained = (entry for entry in entries if entry.meaning)
        yield from (it for it in explained if it is entries[0] or not _is_plain(it, words))


def _is_plain(entry: ListWord, words: Words) -> bool:
    is_word = " " not in entry.word or words.has_phrase(entry.word)
    return is_word and entry.written.islower() and is_english(entry.word, words)


def _by_length(entries: Sequence[ListWord], words: Words) -> list[ListWord]:
    phrases = [it for it in entries if " " in it.word]
    long = [it for it in phrases if it.word.removeprefix("to ").count(" ") > 2]
    long = [it for it in long if not words.has_phrase(it.word)]
    return long if len(phrases) <= RARE * len(entries) else []


def _by_script(entries: Sequence[ListWord]) -> list[ListWord]:
    """Among meanings in another script, one that begins in English may hold a second entry."""
    meanings = {it: _GRAMMAR.sub("", it.meaning) for it in entries if it.meaning}
    english = [entry for entry, meaning in meanings.items() if re.match("[a-z]{3}", meaning)]
    foreign = sum(is_foreign(meaning[:1]) for meaning in meanings.values())
    return english if foreign > len(english) else []


def _by_name(entries: Sequence[ListWord]) -> list[ListWord]:
    """A first entry such as VERB may only say what the others are, unless they are like it."""
    first, *others = entries
    is_name = not first.meaning and _KIND.fullmatch(first.word)
    return [first] if is_name and not any(_KIND.fullmatch(it.word) for it in others) else []


def _by_order(entries: Sequence[ListWord]) -> list[ListWord]:
    """The first entry is odd if it comes after the next ones in the alphabet that they follow."""
    first, *following = (entry.word for entry in entries[: IN_ORDER + 1])
    is_sorted = len(following) == IN_ORDER and all(a <= b for a, b in pairwise(following))
    return [entries[0]] if is_sorted and first[0] > following[1][0] else []
