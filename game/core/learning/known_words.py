"""A learner can sort a word as known. No course then teaches it, unless a spot check is missed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.core.dailies.days import Day
from game.core.learning.lexicon import Term
from game.core.rng import Rng
from game.core.saves.keys import SaveKey, without
from game.core.saves.store import Store

ONE_CHECK_IN = 10  # words
CHECKED_AFTER = range(2, 29)  # days


class KnownWord(NamedTuple):
    sorted_on: Day
    check_on: Day | None = None  # Most have no spot check, and none has one once it is passed.


KnownWords = Mapping[Term, KnownWord]

KNOWN: SaveKey[KnownWords] = SaveKey("study:known", "words sorted as known", KnownWords, {})


def mark_known(store: Store, words: Iterable[str], today: int) -> None:
    marked = {word: _sorted(word, today) for word in words}
    store.update(KNOWN, lambda known: {**marked, **known})


def unmark_known(store: Store, words: Iterable[str]) -> None:
    store.write(KNOWN, without(store.read(KNOWN), *words))


def pass_check(store: Store, word: str) -> None:
    if entry := store.read(KNOWN).get(word):
        put_known(store, word, entry._replace(check_on=None))


def put_known(store: Store, word: str, entry: KnownWord | None) -> None:
    known = store.read(KNOWN)
    store.write(KNOWN, {**known, word: entry} if entry else without(known, word))


def _sorted(word: str, today: int) -> KnownWord:
    rng = Rng.of("spot check", word, today)
    is_checked = rng.below(ONE_CHECK_IN) == 0
    return KnownWord(today, today + rng.choice(CHECKED_AFTER) if is_checked else None)
