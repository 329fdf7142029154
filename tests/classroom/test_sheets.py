"""The printouts' puzzles can be solved, and their keys are true."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom.rules.sheets import gap_lines
from game.classroom.rules.word_search import letters_of, word_searches
from game.core.words.stems import BLANK
from game.study.rules.cards import Card

SOME = "of to it’s café class glass assess carry out because February rhythm accommodate aaa aaaa"


def lines_of(search):
    """Gives every row, column and diagonal as text."""
    lines = {}
    for cell, letter in enumerate(search.letters):
        row, column = divmod(cell, search.size)
        for name in (("row", row), ("column", column), ("\\", row - column), ("/", row + column)):
            lines[name] = lines.get(name, "") + letter
    return list(lines.values())


@settings(max_examples=25)
@given(st.lists(st.sampled_from(SOME.split()), min_size=1, unique=True))
def test_a_word_search_hides_each_word_where_its_key_says(words, written):
    (search,) = word_searches(written, words.denied)
    assert list(search.hidden) == written
    for word, cells in search.hidden.items():
        assert "".join(search.letters[cell] for cell in cells) == letters_of(word)
        assert cells[1] - cells[0] in (1, search.size, search.size + 1)
    assert word_searches(written, words.denied) == [search]


def test_a_long_list_makes_several_grids_that_spell_nothing_else(words):
    written = [
        it for it in words.decks["spelling"] if not words.denied.spelled_in(f"{it} {it[::-1]}")
    ][:100]
    searches = word_searches([*written, "I", "w" * 21], words.denied)
    assert [word for search in searches for word in search.hidden] == written
    for search in searches:
        lines = lines_of(search)
        assert search.size <= 20
        assert not any(words.denied.spelled_in(f"{line} {line[::-1]}") for line in lines)
        alone = [it for it in search.hidden if " ".join(search.hidden).count(it) == 1]
        assert {" ".join(lines).count(letters_of(word)) for word in alone} == {1}


def test_a_gap_is_keyed_by_the_form_that_fills_it_and_a_meaning_stands_in_for_a_sentence():
    cards = [
        Card("because", example="Because it rained, we ran."),
        Card("jump", example="The cat jumped down."),
        Card("gato", "cat"),
        Card("zorblat"),
    ]
    assert {answer: text for text, answer in gap_lines(cards)} == {
        "because": f"{BLANK} it rained, we ran.",
        "jumped": f"The cat {BLANK} down.",
        "gato": f"{BLANK}: cat",
    }
