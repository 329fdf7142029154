"""A learner who forgets studies the exam deck for 90 days."""

from collections import defaultdict

from game.core.learning.repetition import Grade
from game.study.rules.questions import Kind
from tests.schedules import Oracle
from tools.study.learner import Learner


def test_words_are_met_first_come_back_when_missed_and_fall_due_when_fsrs_says():
    learner, oracles, met = Learner("exam"), defaultdict(Oracle), set()
    kinds, misses = set(), 0
    for day in learner.study(90):
        last_answer = {}
        for sitting, now in day.answers:
            word = sitting.word
            kinds.add(sitting.kind.shown_as)
            if sitting.kind is Kind.MEET:
                assert word not in met
                met.add(word)
                continue
            assert word in met
            last_answer[word] = sitting.grades[-1]
            if sitting.grades[-1] is Grade.AGAIN:
                misses += 1
            if sitting.was_first_try:
                oracles[word].review(sitting.grades[-1].name, now // 86400)
        assert Grade.AGAIN not in last_answer.values()
        assert all(oracles[it].agrees_with(learner.profile.lexicon.get(it)) for it in last_answer)
    assert (len(met), kinds) == (900, {"meet", "choose", "gap", "dial", "type", "hear"})
    assert misses > 300
    assert day.known > 400
