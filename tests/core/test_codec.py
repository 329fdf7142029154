import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.saves import codec
from game.core.saves.codec import Count, DecodeError
from game.core.words.letters import Word


class Pair(NamedTuple):
    word: Word
    starred: bool = False


@dataclass(frozen=True)
class Sample:
    score: Count
    mode: Literal["a", "b"] = "a"
    pairs: tuple[Pair, ...] = ()
    notes: Mapping[str, float] | None = None

    def __post_init__(self):
        codec.require(self.score != 13, "is unlucky")


@given(
    st.builds(
        Sample,
        st.integers(14, 10**6),
        st.sampled_from("ab"),
        st.lists(st.builds(Pair, st.just("cat"), st.booleans())).map(tuple),
        st.none() | st.dictionaries(st.text(), st.floats(-1e9, 1e9)),
    )
)
def test_what_is_written_reads_back(sample):
    assert codec.loads(Sample, codec.dumps(sample)) == sample


def test_a_field_with_a_default_may_be_missing():
    assert codec.loads(Sample, '{"score": 1, "pairs": [["cat"]]}') == Sample(
        1, pairs=(Pair("cat"),)
    )


@pytest.mark.parametrize("more", [{"later": 2}, {"pairs": [["cat", False, "later"]]}])
def test_an_unknown_field_is_told_apart_from_damage_and_can_be_ignored(more):
    data = {"score": 1, "pairs": [["cat"]]} | more
    with pytest.raises(codec.NewerDataError):
        codec.decode(Sample, data)
    assert codec.decode(Sample, data, lenient=True) == Sample(1, pairs=(Pair("cat"),))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"score": 1', "it is cut short or is not JSON"),
        ("{}", "score is missing"),
        ('{"score": true}', "score is not a whole number"),
        ('{"score": -1}', "score is out of range"),
        ('{"score": 13}', "it is unlucky"),
        ('{"score": 1, "mode": []}', "mode is not one of the known choices"),
        ('{"score": 1, "pairs": [["<b>"]]}', "pairs.0.0 is not allowed here"),
        ('{"score": 1, "pairs": [[]]}', "pairs.0 is too short or too long"),
        ('{"score": 1, "notes": {"a": NaN}}', "notes.a is out of range"),
        ('{"score": 1, "notes": {"\\ud800": 1}}', "notes.? is not whole text"),
        ("[" * 100_000, "it is nested too deep"),
        ('{"a":[1,' * 5000 + "1" + "]}" * 5000, "it is nested too deep"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(DecodeError) as caught:
        codec.loads(Sample, text)
    assert str(caught.value) == message


def test_brackets_inside_text_are_not_nesting():
    wide = [["[" * 900 + '"\\', {}] for _ in range(900)]
    assert codec.parse(json.dumps(wide)) == wide
