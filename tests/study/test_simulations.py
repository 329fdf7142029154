"""These are small runs of the simulations whose full figures are in docs/study.md."""

from collections import defaultdict
from statistics import mean

import pytest

from game.core.learning.courses import set_pace
from game.core.learning.local_time import DAY
from game.core.learning.repetition import Grade
from game.study.rules.level.check import QUESTIONS
from game.study.rules.questions import Kind
from tests.schedules import Oracle
from tests.study.player import EXAM
from tools.study import placing
from tools.study.candidate import Candidate
from tools.study.learner import HOUR, Learner


def time_zone(day):
    """London's clocks go forward, and then the learner flies to New York, and on to Delhi."""
    changes = {0: 0, 9: HOUR, 18: -4 * HOUR, 29: 5 * HOUR + 30 * 60}
    return changes[max(start for start in changes if start <= day)]


def test_a_daily_learner_is_asked_every_word_on_its_day_through_changes_of_clock_and_zone():
    learner, oracles, due_on, misses = Learner(EXAM), defaultdict(Oracle), {}, 0
    set_pace(learner.profile.store, EXAM, 3)
    for day in learner.study(40, time_zone):
        asked = [it.sitting for it in day.answers if it.sitting.kind is not Kind.MEET]
        met = {it.sitting.word for it in day.answers if it.sitting.kind is Kind.MEET}
        assert (len(met), met & due_on.keys()) == (3, set())
        assert day.words - met == {word for word, due in due_on.items() if due == day.day}
        for sitting in (it for it in asked if it.was_first_try):
            oracles[sitting.word].review(sitting.grades[-1].name, day.day)
            misses += sitting.grades[-1] is Grade.AGAIN
        for word in day.words:
            record = learner.profile.lexicon.get(word)
            assert oracles[word].agrees_with(record)
            due_on[word] = day.day + max(1, record.memory.wait // DAY)
    assert misses > 20
    assert day.known > 20


def test_a_candidate_who_knows_a_third_of_the_exam_deck_sorts_it_in_under_a_quarter_hour():
    assert Candidate(1 / 3).sort_deck() < 15


def test_a_candidate_meets_every_other_word_in_time_and_sees_each_in_the_last_fortnight():
    candidate = Candidate(0.85)
    candidate.sort_deck()
    told, date = candidate.set_date(60), candidate.profile.now.day + 60
    to_learn, days = set(candidate.profile.words.decks["exam"]) - candidate.knows_already, []
    for day in candidate.study(60):
        days.append(day)
        records = (candidate.profile.lexicon.get(word) for word in day.words & to_learn)
        latest = max((it.memory.day + it.memory.wait // DAY for it in records), default=0)
        assert latest < date or date - day.day <= 14
    assert set().union(*(day.words for day in days[:-14])) >= to_learn
    assert set().union(*(day.words for day in days[-14:])) >= to_learn
    promised = int(told.split()[-2])
    assert promised == pytest.approx(mean(day.minutes for day in days), abs=1)


def test_four_learners_in_five_are_placed_within_a_fifth_of_their_size():
    kinds = [(size, it) for size in placing.SIZES for it in placing.GUESSING.values()]
    assert QUESTIONS <= 50
    assert mean(placing.share_placed(size, guessing, 4) for size, guessing in kinds) >= 0.8
