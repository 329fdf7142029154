import pytest

from game.core.lists.entries import ListWord
from game.core.lists.typos import likely_typos
from tests.core.lists.reading import WORDS


def typos_in(text):
    return likely_typos([*map(ListWord, text.split())], WORDS)


@pytest.mark.parametrize(
    ("typo", "word"),
    [
        ("recieve", "receive"),
        ("seperate", "separate"),
        ("acommodate", "accommodate"),
        ("untill", "until"),
        ("goverment", "government"),
        ("Freind", "Friend"),
        ("WIERD", "WEIRD"),
    ],
)
def test_a_usual_slip_is_mended_in_its_own_case(typo, word):
    assert typos_in(typo) == {typo: word}


@pytest.mark.parametrize(
    "text",
    [
        "colour color realise receive",
        "cat dog Paris Asia Egypt Tom hen pen den",
        "gato perro pez cerdo caballo vaca",
        "Africa Canada February Mexico Brazil Italy Spain",
        "february wednesday january cat dog hen fox",
    ],
)
def test_good_spellings_names_and_another_language_are_no_typos(text):
    assert typos_in(text) == {}
