import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.words.stems import BLANK, as_clue, leaks, mask

prose = st.text("abeginrsÉ '-_1")


def pairs(text):
    return [pair.split(":") for pair in text.split()]


@pytest.mark.parametrize(
    ("word", "token"),
    pairs(
        "otter:OTTER otter:otters baker:bake baker:baking happy:happiness unhappy:happy "
        "rainbow:rain rainbow:bow rain:rainfall peru:Peruvian explode:explosion mouse:mice "
        "teach:taught knife:knives cafe:café cat:catlike sunflower:sun kindness:kindly "
        "swimmer:swims carry:carried run:running"
    ),
)
def test_a_form_or_part_of_the_word_leaks_it(word, token):
    assert leaks(word, f"Think of ({token}), perhaps.")


@pytest.mark.parametrize(
    ("word", "token"),
    pairs("card:car theatre:the note:not shark:sharp otter:other ant:plant bite:big"),
)
def test_a_chance_likeness_does_not(word, token):
    assert not leaks(word, token)


def test_masking_keeps_everything_else():
    assert mask("baker", "One who bakes; a baker's trade.") == "One who ____; a ____'s trade."


@given(st.text("abeginrs", min_size=3, max_size=9), prose, prose)
def test_masked_text_never_leaks(word, before, after):
    masked = mask(word, f"{before} {word}s {after}")
    assert BLANK in masked
    assert not leaks(word, masked)


@pytest.mark.parametrize(
    ("word", "meaning", "clue"),
    [
        ("musica", "music", "music"),
        ("musica", "the music", "the music"),
        ("runner", "one who runs", f"one who {BLANK}"),
        ("carry out", "to do, or carry through", f"to do, or {BLANK} through"),
        ("hotel", "a hotel", ""),
        ("marry", "épouser, se marier", "épouser"),
        ("relax", "relaxar; descansar", "descansar"),
        ("relax", "relaxar, relaxar-se", "relaxar, relaxar-se"),
        ("marry", "se marier", "se marier"),
        ("baker", "A baker, or cook.", f"A {BLANK}, or cook."),
    ],
)
def test_a_clue_is_never_only_blanks(word, meaning, clue):
    assert as_clue(word, meaning) == clue
