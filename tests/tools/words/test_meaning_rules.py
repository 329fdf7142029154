import json

import pytest

from tools.words.meaning_rules import hard_meanings, meaning_faults
from tools.words.pack_files import read_pack

HAPPY = "happy,adjective,Feeling pleased.,She was happy to see her friends."


def write(folder, rows):
    (folder / "meanings").mkdir()
    (folder / "meanings" / "h.csv").write_text(
        f"word,pos,definition,example,second example,gap,decks\n{rows}\n"
    )


def faults(folder):
    return [(place.line, cause) for place, cause in meaning_faults(folder, read_pack(folder))]


def test_good_meanings_pass(folder):
    rows = [
        HAPPY,
        "hide,verb,To put out of sight.,She hid the key under a stone.",
        "don't,verb,Short for 'do not'.,I don't know.",
        "handmade,adjective,Made by a person and not by a machine.,",
        "otter,noun,(pack),",
        "hold on,verb,To wait.,Hold on!,I held on.,She is [holding on].,phrases",
    ]
    write(folder, "\n".join(rows))
    assert faults(folder) == []


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("happiness,noun,The state of being happy.,", "circular, through 'happy'"),
        ("hunter,noun,One who hunts.,", "circular, through 'hunts'"),
        ("heat,verb,To make something hot by heating it.,", "circular, through 'heating'"),
        ("hilly,adjective,Full of hills.,,,It is a [hilly] ride.", "circular, through 'hills'"),
        ("happy,adjective,Feeling pleased.,She smiled all day.", "example does not use the word"),
        ("happy,adjective,Feeling pleased.,Her happiness showed.", "example does not use the word"),
        ("happy,adj,Feeling pleased.,", "part of speech 'adj'"),
        ("happy,adjective,,", "has no definition"),
        ("happy,adjective,Not feeling crap.,", "holds a denied word"),
        ("happy,adjective,(pack),", "is not in the pack"),
        ("h4ppy,adjective,Feeling pleased.,", "letters a-z"),
        ("\n".join([HAPPY] * 4), "more than 3 senses"),
        (f"{HAPPY},She smiled.", "second example does not use the word"),
        (f"{HAPPY},Be happy | be well.", "holds a |"),
        (f"{HAPPY},,I am happy.", "in square brackets"),
        (f"{HAPPY},,I [am] happy.", "in square brackets"),
        (f"{HAPPY},,Happiness is being [happy].", "gives the word away, through 'Happiness'"),
        (f"{HAPPY},,,exams", "'exams' is not a deck"),
        ("hold on,verb,To wait.,Hold my hat.", "example does not use the word"),
        ("hold on,verb,To hold on tight.,", "circular, through 'hold on'"),
    ],
)
def test_each_rule_for_a_meaning_has_a_failing_example(folder, row, cause):
    write(folder, row)
    [(_, found)] = faults(folder)
    assert cause in found


def test_a_meaning_that_uses_a_rarer_word_is_listed(folder):
    write(folder, f"{HAPPY}\nhat,noun,An accoutrement for the head.,\nhue,noun,A colour.,")
    assert [cause for _, cause in hard_meanings(folder)] == [
        "'hat' is explained with the rarer word 'accoutrement'"
    ]


def test_the_projects_own_words_pass_lint_which_lists_hard_meanings_without_failing(dev):
    code, out, _ = dev("words", "lint", "--hard", "--json")
    assert code == 0, out
    assert all("rarer word" in each["cause"] for each in json.loads(out))
    assert json.loads(out)
