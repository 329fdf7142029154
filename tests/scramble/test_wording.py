"""What Scramble says is true of the round."""

from dataclasses import replace

import pytest

from game.core.lists.wordlists import ListWord
from game.scramble.rules import dealing, wording
from game.scramble.rules.choices import Choices
from game.scramble.rules.round import Outcome


@pytest.mark.parametrize(
    ("solved", "praise", "confetti"),
    [(1, "Tough round!", False), (6, "Nicely done!", True), (10, "Flawless!", True)],
)
def test_a_speed_round_is_praised_for_its_pace_too(words, solved, praise, confetti):
    deal = dealing.free_deal(Choices("speed"), 1, words)
    outcomes = (*[Outcome("solved", 1000, 10)] * solved, Outcome("timeout", 60_000 - 1000 * solved))
    tiles = dealing.tiles_for(deal, solved, words)
    state = replace(dealing.begin(deal, words), tiles=tiles, outcomes=outcomes, phase="over")
    assert (wording.praise(state), state.earns_confetti) == (praise, confetti)


@pytest.mark.parametrize(
    ("chosen", "word", "label"),
    [("animals", "otter", "animals"), ("animals", "pasta", "food"), ("random", "pasta", "random")],
)
def test_a_word_from_another_category_is_labelled_with_its_own(words, chosen, word, label):
    deal = dealing.free_deal(Choices("speed", category=chosen), 1, words)
    state = dealing.begin(replace(deal, words=(ListWord(word),)), words)
    assert wording.label(state, words.pack) == label


@pytest.mark.parametrize(("to_beat", "is_out_of_reach"), [(149, False), (150, True)])
def test_an_untimed_player_is_told_when_a_score_is_out_of_reach(words, to_beat, is_out_of_reach):
    text = wording.handicap(dealing.free_deal(Choices(), 1, words), to_beat)
    assert "150 at most" in text
    assert ("cannot beat" in text) == is_out_of_reach


@pytest.mark.parametrize(("hinted", "praise"), [(False, "Flawless!"), (True, "Brilliant!")])
def test_a_round_with_a_hint_is_not_flawless(words, hinted, praise):
    deal = dealing.free_deal(Choices(), 1, words)
    outcomes = (Outcome("solved", 1000, 10, hinted), *[Outcome("solved", 1000, 18)] * 9)
    tiles = dealing.tiles_for(deal, 9, words)
    state = replace(dealing.begin(deal, words), tiles=tiles, outcomes=outcomes, phase="over")
    assert wording.praise(state) == praise
