"""Which questions a sitting asks, and in what order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.core.learning.courses import Waiting
from game.core.learning.lexicon import Lexicon, Record
from game.core.learning.repetition import SITTING
from game.core.rng import Rng
from game.study.rules.questions import Kind, Ladder
from game.study.rules.sitting import Sitting

MOST_DUE = 40  # in one sitting: the rest wait for the next, and new words wait for them
MOST_NEW = 30
EARLY = 15  # words, when practising early
# A new word is asked this many new words after it is met, and again after this many.
FIRST_AFTER, SECOND_AFTER = 2, 5

Queue = list[tuple[str, Kind]]


def review(due: Sequence[str], seed: int) -> Sitting:
    """Takes the first that are due, in an order that is no clue to any of them."""
    return Sitting(seed, tuple(Rng.of(seed, "order").shuffled(due[:SITTING])))


def study(waiting: Waiting, records: Mapping[str, Record], ladder: Ladder, seed: int) -> Sitting:
    """What is due, and then new words. A due word that a game never taught is met first too."""
    rng = Rng.of(seed, "order")
    taught = [word for word in waiting.due if records[word].is_reviewed]
    untaught = [word for word in waiting.due if not records[word].is_reviewed]
    new = [*untaught[: waiting.per_day or MOST_NEW], *waiting.new] * (len(taught) <= MOST_DUE)
    queue = _by_stability(taught[:MOST_DUE], records, ladder, rng)
    return replace(_asking(queue + _taught(new[:MOST_NEW], ladder, rng), seed), purpose="study")


def early(records: Mapping[str, Record], ladder: Ladder, seed: int) -> Sitting:
    """Some of the words that will be due soonest, and not the same ones each time."""
    rng = Rng.of(seed, "order")
    soonest = sorted(records, key=lambda word: records[word].due)[: 2 * EARLY]
    queue = _by_stability(rng.shuffled(soonest)[:EARLY], records, ladder, rng)
    return replace(_asking(queue, seed), purpose="early")


def by_ear(words: Sequence[str], seed: int, *, is_test: bool) -> Sitting:
    """A test keeps the teacher's order."""
    order = words if is_test else Rng.of(seed, "order").shuffled(words)
    sitting = _asking([(word, Kind.HEAR) for word in order], seed)
    return replace(sitting, purpose="test" if is_test else "spelling")


def settled(sitting: Sitting, lexicon: Lexicon, now: int) -> frozenset[str]:
    """The words still to be asked that have been removed meanwhile, or reviewed elsewhere."""
    if sitting.purpose in ("spelling", "test"):
        return frozenset()
    ahead = list(zip(sitting.words, sitting.kinds, strict=True))[len(sitting.grades) :]
    unmet, tried = {word for word, kind in ahead if kind is Kind.MEET}, sitting.first_tries

    def is_settled(word: str) -> bool:
        if (record := lexicon.get(word)) is None:
            return word not in unmet
        awaits_a_grade = sitting.sets_the_schedule and word not in tried
        return awaits_a_grade and record.is_reviewed and record.due_as_of(now) > now

    return frozenset(filter(is_settled, dict(ahead)))


def _by_stability(
    words: Sequence[str], records: Mapping[str, Record], ladder: Ladder, rng: Rng
) -> Queue:
    return [(word, rng.choice(ladder.at(records[word].stability))) for word in rng.shuffled(words)]


def _taught(words: Sequence[str], ladder: Ladder, rng: Rng) -> Queue:
    stages = ((SECOND_AFTER, ladder.second), (0, (Kind.MEET,)), (FIRST_AFTER, ladder.first))
    return [
        (words[turn - lag], rng.choice(kinds))
        for turn in range(len(words) + SECOND_AFTER)
        for lag, kinds in stages
        if 0 <= turn - lag < len(words)
    ]


def _asking(queue: Queue, seed: int) -> Sitting:
    return Sitting(seed, tuple(word for word, _ in queue), kinds=tuple(kind for _, kind in queue))
