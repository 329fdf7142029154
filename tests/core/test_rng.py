from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.core.rng import Rng, stable_hash


def test_splitmix64_gives_its_published_vectors():
    rng = Rng(1234567)
    assert [rng.next64() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_fnv1a_gives_its_published_vectors():
    assert stable_hash("") == 0xCBF29CE484222325
    assert stable_hash("foobar") == 0x85944171F73967E8


def test_each_purpose_has_a_stream_of_its_own():
    assert Rng.of(1, "hint").next64() == Rng.of(1, "hint").next64()
    assert len({Rng.of(*parts).next64() for parts in [(1, 23), (12, 3), (1, "hint")]}) == 3


@given(st.integers(0, 2**64), st.integers(1, 10**6))
def test_numbers_stay_in_range(state, limit):
    rng = Rng(state)
    assert 0 <= rng.below(limit) < limit
    assert 0 <= rng.fraction() < 1


def test_every_order_is_about_as_likely():
    rng = Rng(1)
    counts = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


@given(st.integers(0, 2**48), st.lists(st.integers()))
def test_drawing_everything_gives_each_item_once(seed, items):
    assert sorted(Rng(seed).drawn(items)) == sorted(items)
