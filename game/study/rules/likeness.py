"""Two words are near if either could be taken for the other, so neither is a fair wrong answer."""

import re
from functools import lru_cache

from game.core.words.letters import fold
from game.study.rules.cards import Card

GROUPS_FILE = "study/synonyms.txt"
STEM = 5  # letters

_GRAMMAR = """a about all an and any are as at be being between by can do does done especially for
from has have having how in into is it its more most much not of often on one or other others out
over people person show showing so some someone something than that the their them they thing things
to too up used usually very way what when where which who with without you your yourself make
al con das de del des do el en et la le les los o ou para por que se um uma un una une y"""
_COMMON = frozenset(_GRAMMAR.split())
# Chinese and Japanese have no spaces, so each ideograph counts, apart from a few of grammar.
_TOKEN = re.compile(r"(?![的地得了使者性化])[一-鿿]|[^\W\d_一-鿿ぁ-ゖ]+")


class SynonymGroups:
    """The file has a line for each group, with a space on either side of each word.

    >>> SynonymGroups(b" glad happy \\n big large \\n glad willing ").groups_of("glad")
    (-1, 24)
    """

    def __init__(self, data: bytes) -> None:
        self._data = data

    def groups_of(self, word: str) -> tuple[int, ...]:
        """A group goes by the place at which its line begins."""
        found = re.finditer(re.escape(f" {word} ".encode()), self._data)
        return tuple(self._data.rfind(b"\n", 0, each.start()) for each in found)


@lru_cache(maxsize=1024)
def stems(text: str) -> frozenset[str]:
    """Gives the rough stem of each word that bears meaning, in any language.

    >>> sorted(stems("Visiting someone at their home."))
    ['hom', 'visit']
    """
    tokens = set(_TOKEN.findall(fold(text))) - _COMMON
    return frozenset(re.sub("(?<=..)(ing|ed|ly|e?s|e)$", "", token)[:STEM] for token in tokens)


def are_near(one: Card, other: Card) -> bool:
    """The build says which words of a deck are near. Others go by their groups and texts."""
    if one.place.is_near(other.place) or other.place.is_near(one.place):
        return True
    if other.word in (one.word, *one.similar) or set(one.groups).intersection(other.groups):
        return True
    return not _stems_of(one).isdisjoint(_stems_of(other))


def _stems_of(card: Card) -> frozenset[str]:
    return stems(f"{card.written} {card.meaning} {card.translation} {card.other_meanings}")
