from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.tiles.row import Backspace, Clear, Tap, Tiles, Type
from game.core.words.letters import fold


def typed(tiles, letters):
    for letter in letters:
        tiles = tiles.after(Type(letter))
    return tiles


def test_any_word_of_the_same_letters_is_right(words):
    tiles = Tiles.laid_out("medical", "lacidem")
    assert typed(tiles, "decimal").is_solved(words.dictionary)
    assert not typed(tiles, "lacidem").is_solved(words.dictionary)
    assert not typed(tiles, "medic").is_solved(words.dictionary)


def test_each_typed_a_takes_another_tile():
    tiles = typed(Tiles.laid_out("banana", "aabann"), "aaa")
    assert tiles.row[:3] == (0, 1, 3)
    assert tiles.after(Type("a")) is tiles


def test_a_tile_goes_to_the_first_free_slot_and_backspace_returns_the_last_placed():
    tiles = typed(Tiles.laid_out("stop", "tpso"), "sto").after(Tap(0))
    assert tiles.row == (2, None, 3, None)
    tiles = tiles.after(Tap(1))
    assert tiles.built == "spo"
    assert tiles.after(Backspace()).built == "so"
    assert tiles.after(Clear()).built == ""


def test_a_hint_takes_its_tile_from_a_wrong_slot_and_stays_through_clear():
    tiles = typed(Tiles.laid_out("stop", "tpso"), "tsop").reveal(0)
    assert tiles.row == (2, None, 3, 1)
    assert tiles.after(Tap(2)) is tiles
    assert tiles.after(Clear()).row == (2, None, None, None)


def test_slots_that_are_already_right_are_not_hinted():
    assert typed(Tiles.laid_out("banana", "aabann"), "ban").slots_to_hint() == [3, 4, 5]


@given(st.text("abc", min_size=3, max_size=9), st.data())
def test_any_moves_and_hints_leave_a_word_that_can_be_finished(word, data):
    tiles = Tiles.laid_out(word, word[::-1])
    moves = [*map(Tap, range(-1, 10)), *map(Type, "abz"), Backspace(), Clear(), "hint"]
    for move in data.draw(st.lists(st.sampled_from(moves), max_size=25)):
        if move != "hint":
            tiles = tiles.after(move)
        elif open_slots := tiles.slots_to_hint():
            tiles = tiles.reveal(data.draw(st.sampled_from(open_slots)))
            assert len(tiles.slots_to_hint()) < len(open_slots)
    assert tiles.solution().built == word


@pytest.mark.parametrize("ring", [False, True])
@pytest.mark.parametrize("word", ["noon", "stop", "least", "teas"])
def test_few_orders_or_many_words_still_give_a_non_word(words, word, ring):
    for seed in range(25):
        tiles = jumble.deal(word, Rng(seed), words, ring=ring)
        shuffled = jumble.shuffle(tiles, Rng(seed + 99), words, ring=ring)
        assert tiles.letters not in words.dictionary
        assert shuffled.spell(shuffled.rack) not in words.dictionary


def test_letters_with_only_one_order_are_still_dealt(words):
    assert jumble.deal("aaa", Rng(1), words).letters == "aaa"


@pytest.mark.parametrize("word", ["this", "hits", "carp", "ginger", "lust", "class"])
def test_no_order_that_is_shown_spells_an_offensive_word(words, word):
    assert any(words.denied.spelled_in("".join(order)) for order in permutations(word))
    for seed in range(150):
        tiles = jumble.deal(word, Rng(seed), words)
        shuffled = jumble.shuffle(tiles.after(Tap(0)), Rng(seed), words)
        shown = tiles.letters, shuffled.spell(shuffled.rack), shuffled.spell(shuffled.loose)
        assert not any(map(words.denied.spelled_in, shown))


def test_every_word_in_the_pack_is_dealt_as_a_clean_non_word(words):
    for entry in words.pack.entries:
        letters = jumble.deal(entry.word, Rng.of(entry.word), words).letters
        assert letters != entry.word
        assert letters not in words.dictionary
        assert not words.denied.spelled_in(letters)


def test_a_shuffle_moves_only_the_loose_tiles(words):
    tiles = typed(jumble.deal("giraffe", Rng(1), words), "gi")
    shuffled = jumble.shuffle(tiles, Rng(2), words)
    assert shuffled.row == tiles.row
    assert shuffled.spell(shuffled.loose) != tiles.spell(tiles.loose)
    assert all(shuffled.rack.index(tile) == tiles.rack.index(tile) for tile in tiles.placed)


@pytest.mark.parametrize(
    ("typed_text", "letters"), [("É", "e"), ("Ñ", "n"), ("Ø", "o"), ("A", "a")]
)
def test_accents_and_capitals_are_folded(typed_text, letters):
    assert fold(typed_text) == letters
