import json

import pytest

from tools.words.meaning_rules import hard_meanings, meaning_faults
from tools.words.pack_files import read_pack

HAPPY = "happy,adjective,Feeling pleased.,She was happy to see her friends."


def write(folder, rows, deck=None):
    (folder / "meanings").mkdir()
    (folder / "meanings" / "h.csv").write_text(f"word,pos,definition,example\n{rows}\n")
    if deck:
        (folder / "decks").mkdir()
        (folder / "decks" / "exam.txt").write_text(deck)


def faults(folder):
    return [(place.line, cause) for place, cause in meaning_faults(folder, read_pack(folder))]


def test_good_meanings_pass(folder):
    rows = [
        HAPPY,
        "hide,verb,To put out of sight.,She hid the key under a stone.",
        "don't,verb,Short for 'do not'.,I don't know.",
        "otter,noun,(pack),",
    ]
    write(folder, "\n".join(rows))
    assert faults(folder) == []


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("happiness,noun,The state of being happy.,", "circular, through 'happy'"),
        ("happy,adjective,Feeling pleased.,She smiled all day.", "example does not use the word"),
        ("happy,adjective,Feeling pleased.,Her happiness showed.", "example does not use the word"),
        ("happy,adj,Feeling pleased.,", "part of speech 'adj'"),
        ("happy,adjective,,", "has no definition"),
        ("happy,adjective,Not feeling crap.,", "holds a denied word"),
        ("happy,adjective,(pack),", "is not in the pack"),
        ("h4ppy,adjective,Feeling pleased.,", "letters a-z"),
        ("\n".join([HAPPY] * 4), "more than 3 senses"),
    ],
)
def test_each_rule_for_a_meaning_has_a_failing_example(folder, row, cause):
    write(folder, row)
    [(_, found)] = faults(folder)
    assert cause in found


def test_a_deck_word_needs_an_example_and_stands_once(dev, folder):
    write(folder, f"{HAPPY}\nhat,noun,A cover for the head.,", deck="happy\notter\nhat\nhut\nhappy")
    assert faults(folder) == [
        (3, "'hat' has no example"),
        (4, "'hut' has no example and no meaning"),
        (5, "'happy' is a duplicate of line 1"),
        (1, "has 4 words, and its label in game/core/words/decks.py says 1200"),
    ]
    assert "exam.txt:3: 'hat' has no example" in dev("words", "lint", "--words", folder).out


def test_a_meaning_that_uses_a_rarer_word_is_listed(folder):
    write(folder, f"{HAPPY}\nhat,noun,An accoutrement for the head.,\nhue,noun,A colour.,")
    assert [cause for _, cause in hard_meanings(folder)] == [
        "'hat' is explained with the rarer word 'accoutrement'"
    ]


def test_lint_lists_hard_meanings_without_failing(dev):
    code, out, _ = dev("words", "lint", "--hard", "--json")
    assert code == 0
    assert all("rarer word" in each["cause"] for each in json.loads(out))
    assert json.loads(out)
