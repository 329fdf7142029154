import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.learning import forecast
from game.core.learning.lexicon import Lexicon, Memory, Record
from game.core.learning.repetition import Grade, due_words, is_scheduled, reviewed, tier
from game.core.saves import codec
from tests.schedules import Oracle
from tests.storage import open_store

NOW, MINUTE, HOUR, DAY = 1_800_000_000, 60, 3600, 86_400
SOLVED = Record(NOW, ("scramble",), 1)


def test_a_tier_is_the_packs_or_else_follows_the_dictionary(words):
    assert all(tier(entry.word, words) == entry.rarity for entry in words.pack.entries)
    outside = {"walked": "common", "euphonious": "uncommon", "coamings": "rare", "zorblat": "rare"}
    assert {word: tier(word, words) for word in outside if not words.pack.get(word)} == outside


def test_rarer_shaky_and_starred_words_are_scheduled_and_others_are_not(words):
    assert is_scheduled("euphonious", SOLVED, words)
    assert is_scheduled("coamings", SOLVED, words)
    assert is_scheduled("walked", SOLVED._replace(shaky=True), words)
    assert is_scheduled("walked", SOLVED._replace(starred=True), words)
    assert not is_scheduled("walked", SOLVED, words)


def test_a_missed_word_comes_due_in_minutes_and_a_solved_one_by_tomorrow(words):
    lexicon = Lexicon(open_store())
    lexicon.learn("coamings", "forge", NOW)
    lexicon.learn("walked", "forge", NOW)
    lexicon.keep("otter", "scramble", NOW)
    waits = (10 * MINUTE - 1, 10 * MINUTE, 20 * HOUR, 900 * DAY)
    assert [due_words(lexicon, words, NOW + wait) for wait in waits] == [
        [],
        ["otter"],
        ["otter", "coamings"],
        ["otter", "coamings"],
    ]


def test_a_game_leaves_a_reviewed_word_on_schedule_unless_it_is_missed(words):
    lexicon = Lexicon(open_store())
    lexicon.keep("otter", "scramble", NOW)
    lexicon.change("otter", lambda record: reviewed(record, Grade.EASY, NOW))
    lexicon.learn("otter", "forge", NOW + HOUR)
    assert lexicon.get("otter").due == Oracle().due_after("easy", NOW)
    lexicon.miss("otter")
    assert due_words(lexicon, words, NOW + HOUR) == ["otter"]


@given(st.lists(st.tuples(st.sampled_from(Grade), st.integers(0, 30 * DAY)), max_size=8))
def test_a_word_is_next_due_when_fsrs_says_though_it_is_saved_between_reviews(history):
    record, oracle, now = SOLVED, Oracle(), NOW
    for grade, late in history:
        now = record.due + late
        record = codec.loads(Record, codec.dumps(reviewed(record, grade, now)))
        assert record.due == oracle.due_after(grade.name, now)


@given(
    st.sampled_from([1, 2, 3]),
    st.sampled_from([0, 1e-9, 3.5, 999_999]),
    st.sampled_from([0, 5.5, 10]),
    st.sampled_from([0, NOW, NOW + 900 * DAY]),
    st.sampled_from(Grade),
)
def test_any_imported_memory_can_be_reviewed_and_saved(state, stability, difficulty, seen, grade):
    odd = SOLVED._replace(memory=Memory(seen, 0, state, stability, difficulty))
    record = reviewed(odd, grade, NOW)
    assert record.due > NOW
    assert codec.loads(Record, codec.dumps(record)) == record


@pytest.mark.parametrize("age", [0, 6, 59, 60, 61, 3650])
def test_the_plot_of_growth_spans_the_lexicons_age_in_few_points(age):
    days = forecast.days_back(age)
    assert (days[0] > age, days[-1]) == (True, 0)
    assert 8 <= len(days) <= 61


def test_the_plots_count_what_falls_before_each_midnight():
    moments, midnights = [250, -900, 99, 100, 999], [100, 200, 300]
    assert forecast.totals_before(moments, midnights) == [2, 3, 4]
    assert forecast.counts_between(moments, midnights) == [2, 1, 1]
