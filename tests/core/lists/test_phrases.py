"""A list finds a phrase however it marks the object."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.lists.reader.reading import read_list
from game.core.words.phrases import bare_phrase

MARKS = ["~", "…", "...", "sb", "sth", "sb/sth", "(sb)", "[sth]", "someone", "something", "s.o."]


def entries(text, words):
    return [(entry.written, entry.meaning) for entry in read_list(text, words).words]


@pytest.mark.parametrize("mark", MARKS)
def test_a_marked_phrase_is_read_as_itself_with_or_without_a_meaning(words, mark):
    bare = f"pick {mark} up\nlook after {mark}\ntake {mark} for granted"
    assert entries(bare, words) == [("pick up", ""), ("look after", ""), ("take for granted", "")]
    for divider in (" - ", "\t", ": "):
        text = f"1. pick {mark} up{divider}recoger\n2. look after {mark}{divider}cuidar"
        assert entries(text, words) == [("pick up", "recoger"), ("look after", "cuidar")]


@pytest.mark.parametrize(
    ("written", "phrase"),
    [
        ("look forward to doing sth", "look forward to"),
        ("Make up one’s mind", "make up your mind"),
        ("to be fed up", "fed up"),
        ("to give up", "give up"),
        ("help oneself", "help yourself"),
        ("in favor of sth", "in favor of"),
        ("to be honest", "to be honest"),
        ("something else", "something else"),
        ("hose sth down", "hose sth down"),
    ],
)
def test_only_a_phrase_of_ours_is_rewritten(words, written, phrase):
    assert entries(f"{written}\nlemon", words) == [(phrase, ""), ("lemon", "")]


def test_a_mark_still_divides_a_word_from_its_meaning_and_a_meaning_keeps_its_own(words):
    text = "above ~ over\ngive up ~ rendirse\nlook after ~ 照顾\ncollect ~ pick sb up"
    assert entries(text, words) == [
        ("above", "over"),
        ("give up", "rendirse"),
        ("look after", "照顾"),
        ("collect", "pick sb up"),
    ]


@given(data=st.data(), mark=st.sampled_from(MARKS))
def test_a_mark_anywhere_in_a_phrase_comes_out(words, data, mark):
    plain = [each for each in words.decks["phrases"] if not each.startswith("to ")]
    parts = data.draw(st.sampled_from(plain)).split()
    at = data.draw(st.integers(1, len(parts)))

    assert bare_phrase(" ".join([*parts[:at], mark, *parts[at:]])) == " ".join(parts)
