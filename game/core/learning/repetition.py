"""Spaced repetition: which words come back, when, and how play grades them."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import Literal

from game.core.learning.lexicon import AFTER_A_MISS, STUDY, Bucket, Lexicon, Memory, Record
from game.core.words import Words
from game.core.words.pack import Rarity
from game.core.words.trie import Level

Mastery = Literal["new", "learning", "known"]

SITTING = 20
KNOWN_DAYS = 21  # of stability
FAST_MS = 2500  # to read the meaning
FAST_MS_A_LETTER = 500
DIGITS = 7  # kept of FSRS's figures: with three, a wait of years can be a day out

_RARITY_OF_LEVEL: dict[Level | None, Rarity] = {
    Level.EVERYDAY: "common",
    Level.FAMILIAR: "uncommon",
    Level.OBSCURE: "rare",
    None: "rare",
}


class Grade(IntEnum):
    """These are FSRS's ratings, by its own numbers."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


def grade(word: str, *, solved: bool, slips: int = 0, ms: int | None = None) -> Grade:
    """A slip is a hint or a wrong row. Without a time, no solve counts as fast."""
    if not solved:
        return Grade.AGAIN
    if slips:
        return Grade.HARD
    is_fast = ms is not None and ms <= FAST_MS + FAST_MS_A_LETTER * len(word)
    return Grade.EASY if is_fast else Grade.GOOD


def tier(word: str, words: Words) -> Rarity:
    """Dealing and review go by this rough rarity, which needs no file and must not shift."""
    entry = words.pack.get(word)
    return entry.rarity if entry else _RARITY_OF_LEVEL[words.dictionary.level(word)]


def mastery(record: Record | None) -> Mastery:
    if record is None or not record.is_reviewed:
        return "new"
    return "known" if record.stability >= KNOWN_DAYS else "learning"


def is_scheduled(word: str, record: Record, words: Words) -> bool:
    """A coarse word may be cast, but is dealt back only to someone who studies it from a list."""
    if word in words.denied:
        return STUDY in record.sources
    return record.shaky or record.starred or tier(word, words) != "common"


def due_dates(lexicon: Lexicon | Bucket, words: Words, now: int) -> Iterator[int]:
    """Yields when each word that is worth reviewing is next due."""
    for word, record in lexicon.items():
        if is_scheduled(word, record, words):
            yield record.due_as_of(now)


def due_by(end: int, lexicon: Lexicon | Bucket, words: Words, now: int) -> list[tuple[int, str]]:
    """Gives each word that is due by a moment with its date, the longest overdue first."""
    return sorted(
        (moment, word)
        for word, record in lexicon.items()
        if (moment := record.due_as_of(now)) <= end and is_scheduled(word, record, words)
    )


def due_words(lexicon: Lexicon | Bucket, words: Words, now: int) -> list[str]:
    return [word for _, word in due_by(now, lexicon, words, now)]


def reviewed(record: Record, given: Grade, now: int) -> Record:
    """In the browser, `fsrs` must be loaded first: go through `Profile.apply`."""
    from fsrs import Card, Rating, Scheduler, State

    card = Card(card_id=0)
    if (last := record.memory) and record.is_reviewed:
        state = State(last.state)
        step = None if state is State.Review else 0
        # An imported file may hold anything, and FSRS divides by both of these.
        stability, difficulty = max(last.stability, 0.001), max(last.difficulty, 1.0)
        card = Card(0, state, step, stability, difficulty, last_review=_utc(min(last.seen, now)))
    # With one short step, a word solved cleanly is done for the day. Fuzz would differ by device.
    steps = (timedelta(seconds=AFTER_A_MISS),)
    scheduler = Scheduler(learning_steps=steps, relearning_steps=steps, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating(given), _utc(now))
    memory = Memory(
        seen=now,
        wait=round(card.due.timestamp()) - now,
        state=card.state.value,
        stability=round(min(card.stability or 0, scheduler.maximum_interval), DIGITS),
        difficulty=round(card.difficulty or 0, DIGITS),
    )
    shaky = record.shaky or given <= Grade.HARD
    return record._replace(learned=min(record.learned, now), memory=memory, shaky=shaky)


def _utc(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
