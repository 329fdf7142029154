"""These functions choose the questions of a new sitting, and their order."""

from collections.abc import Mapping, Sequence

from game.core.learning import courses
from game.core.learning.known_words import KNOWN
from game.core.learning.lexicon import Record
from game.core.learning.progress import Workload
from game.core.learning.repetition import KNOWN_DAYS, SITTING
from game.core.play.profile import Profile
from game.core.rng import Rng
from game.study.rules.aims import AIMS, AimName, Ladder
from game.study.rules.questions import Kind, Stage
from game.study.rules.sitting import Queue, Sitting

MOST_DUE = 40  # in one sitting: the rest wait for the next, and new words wait for them
MOST_NEW = 30
MOST_CHECKS = 10
EARLY = 15  # words, when practising early
# A new word is asked this many new words after it is met, and again after this many.
FIRST_AFTER, SECOND_AFTER = 2, 5
HOLDS_DAYS = 5  # of stability: below it a word is recognised, and from it on recalled


def review(due: Sequence[str], seed: int) -> Sitting:
    """A review asks the longest overdue words, in an order that is no clue to any of them."""
    return Sitting(seed, tuple(Rng.of(seed, "order").shuffled(due[:SITTING])))


def study(work: Workload, records: Mapping[str, Record], aim: AimName, seed: int) -> Sitting:
    """Due words come before new ones. A due word that a game never taught counts as new."""
    rng, ladder = Rng.of(seed, "order"), AIMS[aim].ladder
    taught = [word for word in work.due if records[word].is_reviewed]
    untaught = [word for word in work.due if not records[word].is_reviewed]
    new, checks = [*untaught[: work.per_day or MOST_NEW], *work.new], work.checks[:MOST_CHECKS]
    queue = _by_stability(taught[:MOST_DUE], records, ladder, rng)
    queue += [(word, rng.choice(ladder["check"])) for word in checks]
    if len(taught) <= MOST_DUE:
        queue += _taught(new[:MOST_NEW], ladder, rng)
    return Sitting(seed, (), purpose="study", aim=aim, checks=tuple(checks)).with_queue(queue)


def early(records: Mapping[str, Record], aim: AimName, seed: int) -> Sitting:
    """Early practice asks some of the least stable words, and not the same each time."""
    rng = Rng.of(seed, "order")
    weakest = sorted(records, key=lambda word: records[word].stability)[: 2 * EARLY]
    queue = _by_stability(rng.shuffled(weakest)[:EARLY], records, AIMS[aim].ladder, rng)
    return Sitting(seed, (), purpose="early", aim=aim).with_queue(queue)


def by_ear(words: Sequence[str], seed: int, purpose: str, after: str = "") -> Sitting:
    """A test keeps the teacher's order. Practice leads back to the test that it comes `after`."""
    sitting = Sitting(seed, (), purpose=purpose, course=after)
    order = words if sitting.mode.marks_at_the_end else Rng.of(seed, "order").shuffled(words)
    return sitting.with_queue([(word, Kind.HEAR) for word in order])


def settled(sitting: Sitting, profile: Profile) -> frozenset[str]:
    """A word in the queue is settled once it is removed, sorted as known or reviewed elsewhere."""
    if sitting.mode.is_dictation:
        return frozenset()
    unmet, tried = {word for word, kind in sitting.queue if kind is Kind.MEET}, sitting.first_tries
    store, words, now = profile.store, profile.words, profile.now
    known, word_list = store.read(KNOWN), courses.list_of(sitting.course, store)
    is_listed = courses.membership(sitting.course, store, words)

    def is_settled(word: str) -> bool:
        if word_list and not is_listed(word):
            return True
        record = profile.lexicon.get(word)
        if record is None or not record.is_reviewed:
            if words.deck_spelling(word) in known:
                return word in unmet
            return record is None and word not in unmet
        awaits_a_grade = sitting.mode.sets_the_schedule and word not in tried
        return awaits_a_grade and record.due_as_of(now) > now.moment

    return frozenset(filter(is_settled, dict(sitting.queue)))


def _by_stability(
    words: Sequence[str], records: Mapping[str, Record], ladder: Ladder, rng: Rng
) -> Queue:
    return [(word, rng.choice(ladder[_stage(records[word])])) for word in rng.shuffled(words)]


def _stage(record: Record) -> Stage:
    if record.stability >= KNOWN_DAYS:
        return "known"
    return "holding" if record.stability >= HOLDS_DAYS else "young"


def _taught(words: Sequence[str], ladder: Ladder, rng: Rng) -> Queue:
    stages = ((SECOND_AFTER, ladder["second"]), (0, [Kind.MEET]), (FIRST_AFTER, ladder["first"]))
    return [
        (words[turn - lag], rng.choice(kinds))
        for turn in range(len(words) + SECOND_AFTER)
        for lag, kinds in stages
        if 0 <= turn - lag < len(words)
    ]
