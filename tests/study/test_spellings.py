"""A deck keeps to British or American spelling, and a word with both is one word."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.learning.courses import is_studied, set_pace
from game.core.saves.settings import SETTINGS
from game.core.words.decks import DECKS
from game.study.rules.library import Library
from game.study.rules.moves import Event
from game.study.rules.occasions import progress_of
from game.study.rules.questions import Kind
from tests.clock import open_tab
from tests.study.files import BuiltFiles, result_of
from tests.study.player import Player, asking, remember

ACADEMIC = "deck=academic"
SPELLINGS = ("british", "american")


def choose(profile, spelling):
    profile.store.update(SETTINGS, lambda settings: replace(settings, spelling=spelling))


def cards_of(profile, course, *words):
    library = Library(profile, BuiltFiles(), course)
    result_of(library.gather(words))
    return library.cards


@pytest.mark.parametrize(("spelling", "word"), [("british", "analyse"), ("american", "analyze")])
def test_a_new_word_and_its_card_are_in_the_chosen_spelling(profile, spelling, word):
    choose(profile, spelling)
    assert progress_of(profile).workload(ACADEMIC).new[0] == word
    card = cards_of(profile, ACADEMIC, word)[word]
    assert card.written == card.gap.form == word
    assert word[:-1] in card.example


def test_nothing_on_an_american_card_is_british(profile):
    choose(profile, "american")
    british = result_of(BuiltFiles().american_spellings())
    for card in cards_of(profile, ACADEMIC, *progress_of(profile).words_of(ACADEMIC)).values():
        text = repr(card._replace(synonyms=(), variants=())).lower()
        assert british.keys().isdisjoint(re.findall("[a-z]+", text)), card.word


@given(st.lists(st.tuples(st.sampled_from(SPELLINGS), st.integers(0, 3)), max_size=5))
def test_no_change_of_spelling_loses_a_word_or_teaches_it_again(words, changes):
    profile, learned = open_tab(words), []
    for spelling, count in changes:
        choose(profile, spelling)
        progress = progress_of(profile)
        assert sorted(progress.taught(ACADEMIC)) == sorted(learned)
        listed = list(progress.words_of(ACADEMIC))
        assert len(set(listed)) == DECKS["academic"].size
        twofold = (it for it in listed if words.deck_spelling(it) in words.american)
        for word in [it for it in twofold if it not in learned][:count]:
            remember(profile, word, 3)
            learned.append(word)
    assert len(set(map(words.deck_spelling, learned))) == len(learned)


def test_a_word_learned_in_one_spelling_is_asked_in_the_other_and_keeps_its_record(profile):
    remember(profile, "analyse", 8)
    choose(profile, "american")
    assert progress_of(profile).workload(ACADEMIC).due == ["analyse"]
    cards = cards_of(profile, ACADEMIC, "analyse")
    player = Player(profile, asking(("analyse", Kind.DIAL)), cards)
    assert player.state.kind is Kind.TYPE
    player.play("analyze")
    assert player.events == [Event.SOLVED]
    assert profile.lexicon.get("analyse").stability > 8
    assert "analyze" not in profile.lexicon


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("typed", ["analyse", "Analyze"])
def test_the_other_national_spelling_is_right(profile, spelling, typed):
    choose(profile, spelling)
    word = profile.words.spelled("analyse", spelling)
    player = Player.of_course(profile, ACADEMIC, (word, Kind.TYPE))
    assert player.play(typed).score == 1


def test_a_british_word_that_is_also_an_american_spelling_has_no_other(profile):
    assert cards_of(profile, "deck=everyday", "story")["story"].variants == ()


def test_outside_its_deck_a_word_keeps_its_own_spelling(profile):
    cards = cards_of(profile, "deck=lexicon", "analyze", "analyse")
    assert [card.gap.form for card in cards.values()] == ["analyse", "analyze"]


def test_home_and_the_games_know_a_deck_word_in_either_spelling(profile, words):
    set_pace(profile.store, "deck=spelling", 300)
    assert is_studied("neighbor", profile.store, words)
    remember(profile, "neighbor", 3)
    assert len(progress_of(profile).workload("deck=spelling").new) == 299
