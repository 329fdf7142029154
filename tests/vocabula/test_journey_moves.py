"""One page of Journey, by its rules alone."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.saves import codec
from game.core.tiles.row import Backspace, Clear, Tap, Type
from game.vocabula.rules.journey import notes, wording
from game.vocabula.rules.journey.moves import Buy, Event, Explain, Kind, Press, play
from game.vocabula.rules.journey.puzzle import Puzzle, begin
from tests.vocabula.journey_player import HORSE, book, spelling

MOVES = st.one_of(
    st.sampled_from([*HORSE.words, "shore", "ore", "roe", "hsr"]).map(spelling),
    st.lists(
        st.builds(Tap, st.integers(0, 4))
        | st.builds(Buy, st.sampled_from(HORSE.words), st.integers(0, 9))
        | st.builds(Explain, st.sampled_from(HORSE.words), st.integers(0, 9))
        | st.sampled_from([*Press, Backspace(), Clear(), Type("e"), Type("z")]),
        max_size=4,
    ),
)


@pytest.fixture
def after(words):
    """The puzzle after some words or moves, and the events of the last move."""

    def played(*turns):
        state, events = begin(HORSE, words), []
        for turn in turns:
            for move in spelling(turn) if isinstance(turn, str) else [turn]:
                state, events = play(state, move, words)
        return state, events

    return played


def test_a_word_of_the_grid_is_inked_and_gives_letters_of_the_others(after):
    state, events = after("shoe")
    assert (state.found, state.tiles.built, events) == (("shoe",), "", [Event(Kind.FOUND, "shoe")])
    known = wording.known_letters(HORSE.placements[0], state)
    assert known == "blank, blank, blank, blank, E"


@pytest.mark.parametrize(
    ("word", "kind"),
    [("ore", Kind.BONUS), ("shore", Kind.BONUS), ("hsr", Kind.NOT_A_WORD), ("he", Kind.TOO_SHORT)],
)
def test_any_other_real_word_is_a_bonus_and_the_rest_cost_nothing(after, word, kind):
    state, events = after(word)
    assert events == [Event(kind, word)]
    assert (state.bonus, state.found, state.tiles.built) == ((word,) * (kind is Kind.BONUS), (), "")


@pytest.mark.parametrize("word", ["shoe", "ore"])
def test_a_word_found_twice_says_so_and_counts_once(after, word):
    assert after(word, word) == (after(word)[0], [Event(Kind.REPEATED, word)])


def test_ink_buys_the_first_letter_that_does_not_show(after):
    state, events = after("her", Buy("horse", 3))
    assert (state.bought, events) == (((3, 1),), [Event(Kind.BOUGHT, "horse")])


def test_too_little_ink_or_a_found_word_buys_nothing(after):
    assert after(Buy("horse", 2)) == (after()[0], [Event(Kind.TOO_LITTLE_INK)])
    assert after("her", Buy("her", 9)) == (after("her")[0], [])


def test_a_word_whose_last_letter_is_bought_is_found(after):
    state, events = after("horse", Buy("her", 9), Buy("her", 9))
    assert state.found == ("horse", "her")
    assert events == [Event(Kind.BOUGHT, "her"), Event(Kind.FOUND, "her")]


def test_the_last_word_finishes_the_page_which_still_takes_bonus_words(after):
    assert after(*HORSE.words)[1][-1] == Event(Kind.FINISHED, "horse")
    state, events = after(*HORSE.words, "ore")
    assert state.is_finished
    assert events == [Event(Kind.BONUS, "ore")]


def test_a_tile_that_goes_back_takes_the_later_ones_with_it(after):
    placed = after(*map(Type, "shoe"))[0].tiles.placed
    assert after(*map(Type, "shoe"), Tap(placed[1]), Type("e"))[0].tiles.built == "se"


def test_a_coarse_word_counts_but_is_neither_named_nor_cheered(words):
    page = next(each for each in map(book().page, range(1, 521)) if {*"arse"} <= {*each.spine})
    state, remarks = begin(page, words), []
    for move in spelling("arse") * 2:
        state, events = play(state, move, words)
        remarks += [wording.remark(event, state) for event in events]
    assert (state.bonus, list(filter(None, remarks))) == (
        ("arse",),
        ["That counts", "Already found"],
    )


def test_a_plain_page_gives_meanings_free_and_the_spines_on_request(words):
    state = begin(page := book().page(1), words)
    spine, word, *_ = page.words
    assert notes.note_on(word, state, book()).text == book().hint(page, word)
    assert notes.note_on(spine, state, book()).text == book().clues[spine]
    assert notes.note_on(spine, state, book(), turned=True).text == book().hint(page, spine)
    assert play(state, Explain(word, 9), words) == (state, [])


def test_a_sharp_page_gives_clues_and_sells_each_meaning_once(words):
    state = begin(page := book().page(1), words).with_clues(sharp=True)
    word = page.words[1]
    assert notes.note_on(word, state, book(), turned=True).text == book().clues[word]
    assert play(state, Explain(word, 2), words) == (state, [Event(Kind.TOO_LITTLE_INK)])
    state, _ = play(state, Explain(word, 3), words)
    assert notes.note_on(word, state, book()).text == book().hint(page, word)
    assert play(state, Explain(word, 9), words) == (state, [])


@given(st.lists(MOVES, max_size=14), st.sampled_from([None, 25]))
def test_no_move_loses_a_word_finishes_twice_or_makes_a_state_that_cannot_be_saved(
    words, turns, day
):
    state, finishes = replace(begin(HORSE, words), day=day, is_sharp=True), 0
    for move in (move for turn in turns for move in turn):
        before = state
        state, events = play(state, move, words)
        finishes += any(event.kind is Kind.FINISHED for event in events)
        assert before.shown <= state.shown
        assert set(before.bonus) <= set(state.bonus)
        assert state.tiles.built == state.tiles.spell(state.tiles.placed)
    assert finishes == state.is_finished
    assert set(state.bonus).isdisjoint(HORSE.words)
    assert codec.loads(Puzzle, codec.dumps(state)) == state
