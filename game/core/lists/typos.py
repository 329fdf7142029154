"""Entries that look like slips of the pen, each with the word that was likely meant."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase

from game.core.lists.entries import ListWord
from game.core.words import Words
from game.core.words.trie import Level, Trie

MOST_UNKNOWN = 40  # Entries that are looked into, as each takes hundreds of look-ups.
SHORTEST = 4
LONG = 8  # In letters. So long a word is seldom one letter from another by chance.
_CONFUSED = ("aeiouy", "csz", "ck")


def likely_typos(entries: Sequence[ListWord], words: Words) -> dict[str, str]:
    """A capital among words in lower case marks a name, which the dictionary cannot judge."""
    has_capitals = sum(it.written[0].isupper() for it in entries) * 2 > len(entries)
    unknown = [
        it.written
        for it in entries
        if re.fullmatch(f"[A-Za-z]{{{SHORTEST},}}", it.written) and it.word not in words.dictionary
        if has_capitals or it.written.islower()
    ]
    meant = {it: meant_by(it.lower(), words.dictionary) for it in unknown[:MOST_UNKNOWN]}
    found = {typo: word for typo, word in meant.items() if word and word not in words.denied}
    is_foreign = len(unknown) * 2 > len(entries) and len(found) < len(unknown)
    return {} if is_foreign else {typo: _in_case_of(typo, word) for typo, word in found.items()}


def mended(text: str, typo: str, word: str) -> str:
    """Replaces the typo wherever it stands as a whole word.

    >>> mended("wierd - odd, as in a wierd hat\\nwierdo", "wierd", "weird")
    'weird - odd, as in a weird hat\\nwierdo'
    """
    return re.sub(f"(?<![A-Za-z]){typo}(?![A-Za-z])", word, text)


@lru_cache(maxsize=2 * MOST_UNKNOWN)  # The preview asks again at every key.
def meant_by(typo: str, dictionary: Trie) -> str:
    """The best known word wins, and among those the one with the commonest slip."""
    near = [*_usual_slips(typo), *(_other_slips(typo) if len(typo) >= LONG else ())]
    levels = {word: level for word in near if (level := dictionary.level(word))}
    known = (word for word, level in levels.items() if level < Level.OBSCURE)
    return min(known, key=levels.__getitem__, default="")


def _usual_slips(typo: str) -> Iterator[str]:
    """Two letters swapped, one doubled or not, one that sounds like another, or a stray vowel."""
    cuts = [(typo[:at], typo[at], typo[at + 1 :]) for at in range(1, len(typo))]
    yield from (start + end[:1] + letter + end[1:] for start, letter, end in cuts)
    yield from (start + letter * 2 + end for start, letter, end in cuts)
    yield from (start + end for start, letter, end in cuts if letter == start[-1])
    for start, letter, end in cuts:
        yield from (start + it + end for alike in _CONFUSED if letter in alike for it in alike)
    yield from (start + it + letter + end for start, letter, end in cuts for it in "aeiou")
    yield from (start + end for start, letter, end in cuts if letter in "aeiou")


def _other_slips(typo: str) -> Iterator[str]:
    for at in range(1, len(typo)):
        yield typo[:at] + typo[at + 1 :]
        yield from (typo[:at] + it + typo[at + cut :] for cut in (0, 1) for it in ascii_lowercase)


def _in_case_of(typo: str, word: str) -> str:
    if typo.isupper():
        return word.upper()
    return word.title() if typo[0].isupper() else word
