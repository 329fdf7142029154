from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from game.core.dailies.days import date_of, day_number, streaks
from game.core.dailies.log import DailyLog, log_key
from tests.storage import open_store

MONDAY = day_number(date(2026, 12, 7))


def test_day_one_is_the_first_of_december_2026():
    assert day_number(date(2026, 12, 1)) == 1


@given(st.dates(date(1970, 1, 1), date(9998, 1, 1)))
def test_a_date_and_its_number_agree(when):
    assert date_of(day_number(when)) == when


def test_a_missed_day_ends_a_streak():
    assert streaks({MONDAY, MONDAY + 1, MONDAY + 3}, MONDAY + 3) == (1, 2)


def test_a_streak_lasts_while_todays_puzzle_is_open():
    assert streaks({1, 2}, 3) == (2, 2)
    assert streaks({1, 2}, 4) == (0, 2)
    assert streaks(set(), 4) == (0, 0)


def test_only_dailies_played_to_the_end_on_their_own_day_count():
    log = DailyLog(open_store(), "scramble")
    for day, today in [(1, 1), (2, 3), (3, 3), (4, 4)]:
        log.begin(day, today, 0)
    for day in (1, 2, 3):
        log.finish(day, 10)
    assert log.get(2).late
    assert log.streaks(4) == (1, 1)


def test_the_first_result_stands():
    log = DailyLog(open_store(), "scramble")
    log.begin(1, 1, 0)
    log.finish(1, 10)
    log.begin(1, 2, 0)
    log.finish(1, 99)
    assert (log.get(1).score, log.get(1).late) == (10, False)


def test_last_nights_attempt_stays_open_for_a_while():
    log = DailyLog(open_store(), "scramble")
    log.begin(1, 1, 1000)
    assert log.current_day(2, 1000 + 300) == 1
    assert log.current_day(2, 1000 + 12 * 3600) == 2
    log.finish(1, 10)
    assert log.current_day(2, 1000 + 300) == 2


def test_merging_logs_keeps_the_better_attempt_of_each_day():
    here, there = open_store(), open_store()
    for store, scores in [(here, {1: 50, 2: None}), (there, {1: 20, 2: 30, 3: 5})]:
        for day, score in scores.items():
            DailyLog(store, "forge").begin(day, day, 0)
            if score:
                DailyLog(store, "forge").finish(day, score)
    key = log_key("forge")
    merged = key.merged(here.read(key), there.read(key))
    assert [attempt.score for attempt in merged.values()] == [50, 30, 5]
