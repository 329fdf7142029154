from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.words.schedule import Edition, Pool, Schedule

POOL = Pool("pool", per_day=3, rest=6, rarities=(), lengths=range(0))


def schedule_of(size):
    return Schedule([Edition(1, {"pool": [f"w{number}" for number in range(size)]})])


@settings(max_examples=30)
@given(st.integers(0, 40), st.integers(-(10**6), 10**7))
def test_any_pool_that_is_large_enough_keeps_the_rest_on_any_days(spare, first):
    schedule = schedule_of(POOL.smallest + spare)
    days = [schedule.deal([POOL], day) for day in range(first, first + 60)]
    for start in range(len(days)):
        window = [word for day in days[start : start + POOL.rest + 1] for word in day]
        assert len(window) == len(set(window))


def test_each_time_round_deals_every_word_in_a_new_order():
    schedule = schedule_of(30)
    laps = [
        tuple(word for day in range(first, first + 10) for word in schedule.deal([POOL], day))
        for first in range(-19, 200, 10)
    ]
    assert len(set(laps)) == len(laps)
    assert {len(set(lap)) for lap in laps} == {30}


def test_a_day_belongs_to_the_last_edition_begun_or_else_to_the_first():
    schedule = Schedule([Edition(1, {"pool": ["old"]}), Edition(50, {"pool": ["new"]})])
    assert [schedule.deal([POOL], day)[0] for day in (-5, 49, 50)] == ["old", "old", "new"]


def test_a_word_replaced_in_its_place_disturbs_no_other():
    before = schedule_of(40)
    pool = ["new" if word == "w7" else word for word in before.editions[0].pools["pool"]]
    after = Schedule([Edition(1, {"pool": pool})])
    for day in range(1, 100):
        expected = tuple("new" if word == "w7" else word for word in before.deal([POOL], day))
        assert after.deal([POOL], day) == expected
