"""Capitals count only where a word needs them, and not where Word or Excel put them."""

import re
from collections.abc import Sequence

from game.core.lists.entries import PLAIN_PUNCTUATION
from game.core.words import Words
from game.core.words.letters import fold

# These are names on a spelling list, though each is short or is in the dictionary too.
_NAMES = frozenset(
    "i mr ms dr st tv uk may march august easter english french german dutch welsh scottish "  # noqa: SIM905
    "polish roman greek viking china japan brazil chile turkey".split()
)
_SHORTEST_IN_DICTIONARY = 3


def needs_capitals(written: str, words: Words) -> bool:
    """A name needs its capital, and an ordinary word that was typed with one does not."""
    text = re.sub("(?i)n't$", "", written.translate(PLAIN_PUNCTUATION))
    parts = (part for part in re.findall(r"[^\W\d_]+", text) if not part.islower())
    return any(_is_name(part, words) for part in parts)


def _is_name(part: str, words: Words) -> bool:
    plain = fold(part)
    is_ordinary = len(plain) < _SHORTEST_IN_DICTIONARY or plain in words.dictionary
    return plain in _NAMES or not is_ordinary or not (part.istitle() or part.isupper())


def capitals_count(written: Sequence[str], choice: bool | None, words: Words) -> bool:
    """Unless the teacher has chosen, they count where a list mixes names with lower-case words."""
    if choice is not None:
        return choice
    return any(map(str.islower, written)) and any(needs_capitals(it, words) for it in written)


def marked_with_capitals(written: Sequence[str], choice: bool | None, words: Words) -> set[str]:
    """Gives the entries whose answers must have the same capitals."""
    if not capitals_count(written, choice, words):
        return set()
    return {each for each in written if each.islower() or needs_capitals(each, words)}
