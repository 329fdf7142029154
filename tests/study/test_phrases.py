"""A phrase is asked in every way but on the dial."""

import pytest

from game.core.words.stems import BLANK
from game.study.rules.moves import Event
from game.study.rules.occasions import CourseStudy, progress_of
from game.study.rules.questions import Kind
from tests.study.files import BuiltFiles
from tests.study.player import Player, asking
from tools.study.data import load_cards


@pytest.fixture(scope="module")
def cards():
    deck = load_cards("phrases")
    return {word: deck.card(word) for word in ("give up", "look forward to")}


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.MEET])
def test_each_question_can_be_answered(profile, cards, kind):
    player = Player(profile, asking(("give up", kind)), cards)
    assert player.state.kind is not Kind.DIAL
    assert player.finish().score == 1


def test_the_gap_takes_the_whole_phrase_and_its_plain_form_earns_another_try(profile, cards):
    player = Player(profile, asking(("give up", Kind.FILL)), cards)
    assert f"she {BLANK} and" in player.material.question(player.state).prompt
    player.play("give up", "Gave  up")
    assert player.events[:2] == [Event.NOT_MEANT, Event.SOLVED]


def test_a_clue_keeps_the_small_words_that_the_phrase_has_too(cards):
    assert cards["look forward to"].clue.startswith("To feel")


def test_a_phrase_that_is_shown_and_covered_is_not_left_in_its_sentence(cards):
    assert "gave" in cards["give up"].example
    assert "gave" not in cards["give up"].blanked_example


def test_the_games_are_not_offered_a_deck_that_fits_no_tiles(profile):
    course = CourseStudy.named("deck=phrases", profile, BuiltFiles())
    assert course.query_for_games(progress_of(profile), None) == ""
