"""An address and what is stored decide which sitting opens or begins."""

import pytest

from game.core.learning import courses
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, find_list, keep_list
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.study.rules.occasions import CourseStudy, progress_of, requested_course
from game.study.rules.questions import Kind
from tests.clock import DAY
from tests.study.files import BuiltFiles, result_of
from tests.study.player import EXAM, remember, taught_on_earlier_days
from tools.words.data import load_deck_text

WEEK = WordList("Week 1", (ListWord("from"), ListWord("of")))


def course(profile, name=EXAM):
    return CourseStudy.named(name, profile, BuiltFiles())


@pytest.mark.parametrize(("query", "name"), [("", EXAM), ("?deck=academic", "deck=academic")])
def test_an_address_names_its_course_or_else_opens_the_next(profile, query, name):
    assert requested_course(Route.parse(f"#/study{query}"), progress_of(profile)) == name


@pytest.mark.parametrize(("query", "kind"), [("deck=nonesuch", "deck"), ("id=gone", "word list")])
def test_a_course_that_is_not_here_is_refused(profile, query, kind):
    with pytest.raises(LinkError, match=f"That {kind} is not on this device"):
        requested_course(Route.parse(f"#/study?{query}"), progress_of(profile))


def test_a_course_is_studied_while_work_waits_and_is_otherwise_practised_early(profile):
    remember(profile, "abate", 30, due_in=9 * DAY)
    assert course(profile).plan(1).purpose == "study"
    assert course(profile).plan(1, is_early=True).words == ("abate",)
    courses.set_pace(profile.store, EXAM, 0)
    assert course(profile).plan(1).purpose == "early"
    profile.lexicon.remove("abate")
    assert course(profile).plan(1) is None


def test_the_spelling_deck_never_has_a_word_picked(profile):
    assert set(course(profile, "deck=spelling").plan(1).kinds) == {Kind.MEET, Kind.DIAL, Kind.HEAR}


def test_a_sitting_is_played_with_the_cards_that_its_library_gathers_and_is_reopened(profile):
    remember(profile, "abate", 3)
    taught_on_earlier_days(profile, ["condone", "corroborate", "obfuscate", "disparage"])
    exam = course(profile)
    sitting = exam.plan(1)
    result_of(exam.library.gather(sitting.words))
    runner = exam.begin(sitting)
    assert runner.state.kind.row.reply == "options"
    assert course(profile).open(exam.route).state == runner.state
    assert course(profile).begin(sitting) is None


def test_after_a_sitting_comes_more_of_its_course_or_else_whatever_is_due(profile):
    remember(profile, "otter", 3)
    assert progress_of(profile).next_after(EXAM).course == EXAM
    courses.set_pace(profile.store, EXAM, 0)
    assert progress_of(profile).next_after(EXAM).course == courses.LEXICON


def test_a_game_gets_a_decks_due_words_then_its_least_stable_and_then_its_next(profile, words):
    remember(profile, "eccentric", 9, due_in=DAY)
    remember(profile, "banal", 2, due_in=DAY)
    remember(profile, "pragmatic", 30)
    deck = load_deck_text("exam")
    query = Route.parse(f"?{course(profile).query_for_games(progress_of(profile), deck)}").query
    entries = find_list(query, profile.store, words).words
    dealt = [each.word for each in entries]
    assert all(each.meaning == deck.taught[each.word].definition for each in entries)
    assert (dealt[:4], len(dealt)) == (["pragmatic", "banal", "eccentric", "abate"], 20)


@pytest.mark.parametrize(("name", "query"), [("id=a", "id=a"), (courses.LEXICON, "")])
def test_a_game_gets_an_own_list_whole_and_the_lexicon_not_at_all(profile, name, query):
    keep_list(profile.store, "a", WEEK)
    assert course(profile, name).query_for_games(progress_of(profile), None) == query
