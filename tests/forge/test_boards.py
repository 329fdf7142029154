import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.rng import Rng
from game.forge.rules.board.dealer import AIM, CONSONANTS, LEAST, VOWELS, Dealer, DealError
from game.forge.rules.board.grid import CELLS, Board, is_path, tiles_for
from game.forge.rules.board.solver import everyday_words, meets
from tests.forge.scenes import TILES

boards = st.builds(
    Board,
    tiles=st.text(st.sampled_from(VOWELS + CONSONANTS + "qq"), min_size=16, max_size=16),
    locked=st.lists(st.sampled_from(CELLS), max_size=3, unique=True).map(tuple),
)


@pytest.fixture(scope="module")
def lines(words):
    return "\n".join(words.dictionary)


def can_be_traced(word, board, last=None, used=()):
    """Brute force, sharing no code with the solver."""
    if not word:
        return True
    for cell, tile in enumerate(board.tiles):
        letters = "qu" if tile == "q" else tile
        near = last is None or max(abs(cell // 4 - last // 4), abs(cell % 4 - last % 4)) == 1
        fits = near and cell not in used + board.locked and word.startswith(letters)
        if fits and can_be_traced(word[len(letters) :], board, cell, (*used, cell)):
            return True
    return False


@settings(max_examples=40)
@given(boards)
def test_the_solver_agrees_with_trying_every_word(words, lines, board):
    spellable = re.findall(f"^[{board.tiles}u]+$", lines, re.MULTILINE)
    everyday = filter(words.dictionary.is_everyday, spellable)
    expected = {w for w in everyday if can_be_traced(w, board)}
    found = everyday_words(board, words.dictionary)
    assert set(found) == expected
    assert all(board.can_trace(path) and board.word(path) == word for word, path in found.items())


def test_a_path_joins_neighbours_and_uses_no_tile_twice():
    assert is_path((0, 5, 2, 3))
    assert not any(map(is_path, [(3, 4), (0, 2), (0, 1, 0), (15, 16), (-1, 0)]))


def test_qu_is_one_tile_and_two_letters():
    assert Board(TILES).word((11, 14, 10)) == "quit"
    assert (tiles_for("quit"), tiles_for("qat")) == ("qit", None)


def test_tiles_fall_with_their_charges_and_locks():
    board = Board(TILES, charged=(1, 9), locked=(0,), lock_turns=2)
    assert board.after_burning((8, 9, 13)) == Board("  anp eisltqotis", (9,), (4,), 2)


def test_only_the_five_newest_charges_stay_and_none_stacks():
    board = Board(TILES).with_charges((0, 1, 2, 3)).with_charges((1, 5, 6))
    assert board.charged == (2, 3, 1, 5, 6)


def test_nearly_every_deal_reaches_the_aim(words, dealer):
    dealt = [dealer.deal(Rng.of(seed)) for seed in range(100)]
    assert sum(meets(everyday_words(board, words.dictionary), AIM) for board in dealt) >= 98


@pytest.mark.parametrize("word", ["owl", "rhythm", "quixotic", "possesses", "onomatopoeia"])
def test_a_planted_word_can_be_traced_on_a_playable_board(words, dealer, word):
    assert dealer.can_plant(word)
    board = dealer.deal(Rng.of(word), planted=word)
    assert can_be_traced(word, board)
    assert meets(everyday_words(board, words.dictionary), LEAST)


@pytest.mark.parametrize("word", ["london", "qat", "shit", "internationalization", "ox"])
def test_some_words_are_never_planted(dealer, word):
    assert not dealer.can_plant(word)


def test_no_row_or_column_spells_an_offensive_word(dealer):
    rude = Board("shit" + TILES[4:15] + " ")
    assert dealer.refill(rude, Rng.of(1)) is None
    assert dealer.refill(Board(TILES[:15] + " "), Rng.of(1)) is not None


def test_a_dealer_that_finds_no_words_gives_up_with_the_cause(words, monkeypatch):
    monkeypatch.setattr("game.forge.rules.board.dealer.everyday_words", lambda *_, **__: {})
    with pytest.raises(DealError, match="dictionary is damaged"):
        Dealer(words).deal(Rng.of(1))
