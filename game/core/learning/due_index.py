"""The index says how many words a lexicon holds and which are due, with little decoding."""

import json
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from game.core.learning.lexicon import BUCKETS, Bucket
from game.core.learning.local_time import LocalTime
from game.core.learning.repetition import due_by
from game.core.saves.store import Store
from game.core.saves.texts import Backend, StorageError
from game.core.words import Words

CACHE = "inkhoard-due"  # It lies outside the prefix of the saves, so it is never exported.
WEEK = 7 * 24 * 60 * 60
SLICE = 300  # words, which a phone reads without a stutter
WORDS_NAMED = 8  # in each bucket: a lexicon of some hundreds has all of its due words named


class Summary(NamedTuple):
    """A summary describes one bucket as it was at `made`, and serves for a week."""

    checksum: int
    made: int
    offset: int  # of the time zone, which decides when each day begins
    size: int
    overdue: int
    upcoming: list[int]  # seconds after `made`, in order
    earliest: list[tuple[int, str]]  # when each is due, in order


class DueIndex:
    def __init__(
        self, store: Store, words: Words, backend: Backend, utc_offset: Callable[[], int]
    ) -> None:
        self._store, self._words, self._backend = store, words, backend
        self._utc_offset = utc_offset

    def catch_up(self, now: int) -> bool:
        """Reads the buckets that have changed, up to a slice of words. Says if that was all."""
        words_left, is_complete, offset = SLICE, True, self._utc_offset()
        for key in BUCKETS:
            checksum, known = self._store.checksum(key), self._summaries.get(key.name)
            is_same = known and (known.checksum, known.offset) == (checksum, offset)
            if known and is_same and 0 <= now - known.made < WEEK:
                continue
            self._summaries.pop(key.name, None)
            if checksum and words_left <= 0:
                is_complete = False
            elif checksum:
                bucket = self._store.read(key)
                self._summaries[key.name] = self._summary(bucket, checksum, LocalTime(now, offset))
                words_left -= len(bucket)
        return is_complete

    @property
    def size(self) -> int:
        return sum(each.size for each in self._summaries.values())

    def count(self, now: int) -> int:
        """Counts the words that are due, among those that `catch_up` has covered."""
        return sum(
            each.overdue + bisect_right(each.upcoming, now - each.made)
            for each in self._summaries.values()
        )

    def longest_overdue(self, now: int) -> list[str]:
        """Gives the start of what `repetition.due_words` gives, and then a sample of the rest."""
        named = sorted((due, word) for it in self._summaries.values() for due, word in it.earliest)
        return [word for due, word in named if due <= now]

    def save(self, now: int) -> None:
        """Keeps the summaries for the next visit, unless one slice would read them all anew."""
        self.catch_up(now)  # Another tab may have erased everything.
        if self.size > SLICE:
            with suppress(StorageError):
                self._backend.put(
                    CACHE + self._store.prefix, json.dumps(self._summaries, separators=(",", ":"))
                )

    def erase(self) -> None:
        self._summaries.clear()
        with suppress(StorageError):
            self._backend.remove(CACHE + self._store.prefix)

    @cached_property
    def _summaries(self) -> dict[str, Summary]:
        """They begin as an earlier visit saved them, if that can be read."""
        try:
            rows = json.loads(self._backend.get(CACHE + self._store.prefix) or "{}")
            return {name: Summary(*row) for name, row in rows.items()}
        except (StorageError, ValueError, TypeError, AttributeError):
            return {}

    def _summary(self, bucket: Bucket, checksum: int, local: LocalTime) -> Summary:
        now, offset = local
        due = due_by(now + WEEK, bucket, self._words, local)
        upcoming = [moment - now for moment, _ in due if moment > now]
        overdue = len(due) - len(upcoming)
        return Summary(checksum, now, offset, len(bucket), overdue, upcoming, due[:WORDS_NAMED])
