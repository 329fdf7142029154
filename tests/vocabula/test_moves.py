from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.saves import codec
from game.core.saves.codec import DecodeError
from game.core.tiles.row import Backspace, Clear, Retrace, Tap, Type
from game.core.words.stems import leaks
from game.vocabula.rules import hints, wording
from game.vocabula.rules.hints import Hint
from game.vocabula.rules.moves import Event, Press
from game.vocabula.rules.round import Dealt, Round
from tests.vocabula.player import Player


def test_any_word_of_the_same_letters_is_right(words):
    player = Player(words, "medical")
    assert player.type("decimal") == [Event.PLACED, Event.SOLVED]
    assert (player.state.outcomes[0].built, player.state.dealt.word) == ("decimal", "medical")


def test_a_wrong_full_row_goes_back_to_the_dial_at_once_and_hinted_letters_stay(words):
    player = Player(words, "otter")
    player.do(Hint.LETTER)
    assert player.type("rett") == [Event.WRONG]
    assert (player.state.tiles.built, player.state.rejected.built) == ("o", "orett")


def test_a_skip_shows_the_word_for_nothing_and_the_card_stays_until_next(words):
    player = Player(words, "otter", "frog")
    assert player.do(Press.NEXT) == []
    assert player.do(Type("t"), Press.SKIP) == [Event.SKIPPED]
    card = player.state
    assert (card.tiles.built, card.score) == ("otter", 0)
    player.wait(600)
    player.do(Backspace(), Press.SHUFFLE, Press.SKIP, Hint.LETTER)
    assert player.state is card
    assert player.do(Press.NEXT) == [Event.DEALT]
    assert player.do(Press.SKIP, Press.NEXT) == [Event.FINISHED]


def test_a_letter_hint_locks_the_first_position_that_is_not_right(words):
    player = Player(words, "giraffe")
    player.type("gif")
    player.do(Hint.LETTER)
    assert player.state.tiles.built == "gir"
    player.do(Tap(player.state.tiles.hinted[0]), Clear())
    assert player.state.tiles.built == "r"


@pytest.mark.parametrize(("word", "most"), [("frog", 2), ("otter", 2), ("crocodile", 4)])
def test_letter_hints_stop_at_half_the_letters(words, word, most):
    player = Player(words, word)
    assert player.do(*[Hint.LETTER] * (most + 1)) == []
    assert player.state.tiles.built == word[:most]


def test_a_hint_that_fills_the_row_solves_it_or_sends_it_back_with_the_combo_whole(words):
    player = Player(words, "frog", "otter")
    player.type("fro")
    assert player.do(Hint.LETTER) == [Event.LETTER_HINTED, Event.SOLVED]
    player.do(Press.NEXT, *map(Type, "tote"), Hint.LETTER)
    assert (player.state.combo, player.state.effort.is_clean) == (1.2, True)


def test_a_written_hint_is_paid_for_once_and_shown_only_then(words):
    player, entry = Player(words, "otter"), words.pack.get("otter")
    for hint, text in (Hint.CLUE, entry.clue), (Hint.DEFINITION, entry.definition):
        assert hints.shown(hint, player.state, words.pack) == ""
        assert player.do(hint, hint) == []
        assert hints.shown(hint, player.state, words.pack) == text
    assert player.finish() == 140 + 100 + 50 - 40 - 80


def test_no_hint_holds_the_word_or_its_stem(words):
    player = Player(words, Dealt("baker", "A baker bakes bread, by baking.", is_own=True))
    player.do(Hint.DEFINITION)
    assert hints.shown(Hint.DEFINITION, player.state, words.pack) == "A ____ ____ bread, by ____."
    for word in {"animal", "common", "noun", *words.pack.aliases}:
        if word.isalpha() and len(word) <= 12:
            assert not leaks(word, wording.prompt(Player(words, word).state, words.pack))


def test_a_hint_that_a_word_lacks_is_not_offered(words):
    for dealt, offered in [
        ("otter", list(Hint)),
        (Dealt("zorp", "A sound."), [Hint.LETTER, Hint.DEFINITION]),
        ("zorp", [Hint.LETTER]),
    ]:
        player = Player(words, dealt)
        assert [
            each for each in Hint if hints.is_offered(each, player.state, words.pack)
        ] == offered
        assert [each for each in Hint if player.do(each)] == offered


def test_a_warm_up_shows_its_meaning_takes_only_its_word_and_scores_nothing(words):
    player = Player(words, "frog", warm_ups=["lemon"])
    assert hints.shown(Hint.DEFINITION, player.state, words.pack)
    assert player.type("melon") == [Event.WRONG]
    player.win()
    assert player.state.tiles == Player(words, "frog").state.tiles
    assert (player.finish(), player.state.score, player.state.solved) == (320, 320, 1)


@pytest.mark.parametrize("word", ["noon", "stop", "this", "carp", "lust", "ginger"])
def test_the_dial_spells_no_word_and_nothing_rude(words, word):
    player = Player(words, word)
    for _ in range(30):
        shown = player.state.tiles.spell(player.state.tiles.rack)
        assert shown not in words.dictionary
        assert not words.denied.spelled_in(shown)
        player.do(Press.SHUFFLE)


def test_the_summary_gives_a_mark_for_each_word_and_names_none(words):
    player = Player(words, "frog", "otter", "zebra", "koala")
    player.wait(12)
    for moves in [], [Type("t"), Clear()], [Hint.CLUE], [Press.SKIP]:
        player.do(Press.SHUFFLE, *moves)
        player.win()
    assert wording.summary(player.state).splitlines() == [
        "Inkhoard Vocabula · Free play",
        "1043 points · 3/4 solved · best combo ×1.5 · 0:12",
        "✅✅💡❌",
        "2 clean, 1 helped, 1 missed",
    ]


MOVES = [*map(Tap, range(-1, 7)), *map(Type, "ban"), Backspace(), Retrace(), Clear(), *Press, *Hint]


@given(st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 20)), max_size=50))
def test_any_play_can_be_saved_and_never_lowers_the_score(words, turns):
    player = Player(words, "banana", "nab", warm_ups=["ban"])
    for move, seconds in turns:
        before = player.state.score
        player.wait(seconds)
        player.do(move)
        assert codec.loads(Round, codec.dumps(player.state)) == player.state
        assert player.state.score >= before


@pytest.mark.parametrize(
    "damage",
    [{"phase": "over"}, {"phase": "card"}, {"warm_ups": [["frog"]]}, {"in_a_row": -1}],
)
def test_an_impossible_save_is_refused(words, damage):
    saved = codec.parse(codec.dumps(Player(words, "otter").state))
    with pytest.raises(DecodeError):
        codec.decode(Round, saved | damage)


def test_in_a_list_another_word_of_the_same_letters_is_wrong_but_costs_nothing(words):
    player = Player(words, "diary")
    player.state = replace(player.state, deal=replace(player.state.deal, is_list=True))
    assert player.type("dairy") == [Event.WRONG, Event.OTHER_WORD]
    assert player.state.effort.wrong_rows == 0
    assert player.type("diary")[-1] is Event.SOLVED
