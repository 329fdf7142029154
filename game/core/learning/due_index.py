"""How many words a lexicon holds and which are due, without decoding it on every visit."""

import json
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.core.learning.lexicon import BUCKETS, Bucket
from game.core.learning.repetition import is_scheduled
from game.core.saves.store import Store
from game.core.words import Words

WEEK = 7 * 24 * 60 * 60
SLICE = 300  # words, which a phone reads without a stutter
WORDS_NAMED = 8  # in each bucket: a lexicon of some hundreds has all of its due words named


class Summary(NamedTuple):
    """One bucket, as it was at `made`. It serves for a week, and sees a week beyond that."""

    checksum: int
    made: int
    size: int
    overdue: int
    upcoming: list[int]  # seconds after `made`, in order
    earliest: list[tuple[int, str]]  # when each is due, in order


class DueIndex:
    """A cache, which `to_text` and `kept` carry from one visit to the next."""

    def __init__(self, store: Store, words: Words, kept: str = "") -> None:
        self._store, self._words, self._kept = store, words, kept
        self._summaries: dict[str, Summary] = {}

    def catch_up(self, now: int, most_words: int = SLICE) -> bool:
        """Reads the buckets that have changed, until that many words. Says if that was all."""
        self._read_kept()
        is_whole = True
        for key in BUCKETS:
            text, known = self._store.text_of(key), self._summaries.get(key.name)
            checksum = zlib.crc32(text.encode(errors="replace"))
            if text and known and known.checksum == checksum and 0 <= now - known.made < WEEK:
                continue
            self._summaries.pop(key.name, None)
            if text and most_words <= 0:
                is_whole = False
            elif text:
                bucket = self._store.read(key)
                self._summaries[key.name] = self._summary(bucket, checksum, now)
                most_words -= len(bucket)
        return is_whole

    @property
    def size(self) -> int:
        return sum(each.size for each in self._summaries.values())

    def count(self, moment: int) -> int:
        """The words due at a moment within the next week."""
        return sum(
            each.overdue + bisect_right(each.upcoming, moment - each.made)
            for each in self._summaries.values()
        )

    def upcoming(self, now: int) -> Iterator[int]:
        """Each moment in the next week at which another word falls due, in no order."""
        moments = (each.made + wait for each in self._summaries.values() for wait in each.upcoming)
        return (moment for moment in moments if now < moment <= now + WEEK)

    def longest_overdue(self, now: int) -> list[str]:
        """The start of what `repetition.due_words` gives, and then a sample of the rest."""
        named = sorted((due, word) for it in self._summaries.values() for due, word in it.earliest)
        return [word for due, word in named if due <= now]

    def to_text(self) -> str:
        return self._kept or json.dumps(self._summaries, separators=(",", ":"))

    def _read_kept(self) -> None:
        if self._kept:
            with suppress(ValueError, TypeError, AttributeError):
                rows = json.loads(self._kept).items()
                self._summaries = {name: Summary(*row) for name, row in rows}
            self._kept = ""

    def _summary(self, bucket: Bucket, checksum: int, now: int) -> Summary:
        horizon = now + 2 * WEEK
        due = sorted(
            (moment, word)
            for word, record in bucket.items()
            if (moment := record.due_as_of(now)) <= horizon
            and is_scheduled(word, record, self._words)
        )
        upcoming = [moment - now for moment, _ in due if moment > now]
        overdue = len(due) - len(upcoming)
        return Summary(checksum, now, len(bucket), overdue, upcoming, due[:WORDS_NAMED])
