"""An address and what is stored decide which sitting opens or begins."""

import pytest

from game.core.learning import courses
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, find_list, keep_list, link_code
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.study.rules import planning
from game.study.rules.moves import Enter, Press, Sign
from game.study.rules.occasions import CourseStudy, SpellingPaper, progress_of, requested_course
from game.study.rules.questions import Kind
from tests.clock import DAY
from tests.study.files import BuiltFiles, result_of
from tests.study.player import EXAM, remember

WEEK = WordList("Week 1", (ListWord("from"), ListWord("of")))


def course(profile, name=EXAM):
    return CourseStudy.named(name, profile, BuiltFiles())


def paper(profile, ending="", word_list=WEEK):
    route = Route.parse(f"#/lists/test?list={link_code(word_list, profile.words)}{ending}")
    return SpellingPaper.at(route, profile, BuiltFiles())


def attempt(paper, seed, *moves):
    sitting = planning.by_ear([each.word for each in WEEK.words], seed, paper.purpose)
    runner = paper.attempt(seed).begin(sitting)
    runner.resume()
    for move in moves:
        runner.play(move)
    return runner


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
    query = Route.parse(f"?{course(profile).query_for_games(progress_of(profile))}").query
    dealt = [each.word for each in find_list(query, profile.store, words).words]
    assert (dealt[:4], len(dealt)) == (["pragmatic", "banal", "eccentric", "abate"], 20)


@pytest.mark.parametrize(("name", "query"), [("id=a", "id=a"), (courses.LEXICON, "")])
def test_a_game_gets_an_own_list_whole_and_the_lexicon_not_at_all(profile, name, query):
    keep_list(profile.store, "a", WEEK)
    assert course(profile, name).query_for_games(progress_of(profile)) == query


@pytest.mark.parametrize(
    "ending",
    [
        "&practice",
        "&practice.",
        "&practice%3E",
        "&practice?utm_source=x",
        "&amp;practice",
        "%20&prac\ntice",
    ],
)
def test_a_link_for_practice_opens_practice_whatever_mail_has_done_to_it(profile, ending):
    opened = paper(profile, ending)
    assert (opened.purpose, opened.word_list) == ("spelling", WEEK)
    assert paper(profile, ".").purpose == "test"


def test_only_its_own_address_and_list_open_an_attempt(profile):
    test = paper(profile)
    begun, address = attempt(test, 1, Enter("form")), test.attempt(1).route
    assert test.open(address).state == begun.state
    assert test.open(test.route) is None
    assert paper(profile, word_list=WordList("Week 1", WEEK.words[:1])).open(address) is None


def test_the_last_test_is_offered_until_it_is_finished_and_signed(profile):
    test = paper(profile)
    assert test.loose_end() is None
    attempt(test, 1, Enter("from"), Enter("of"))
    runner, address = attempt(test, 2, Enter("form")), test.attempt(2).route
    attempt(paper(profile, "&practice"), 3, Press.END)
    assert test.loose_end() == ("Carry on from word 2", address)
    assert paper(profile, "&practice").loose_end() is None
    runner.play(Enter("of"))
    assert test.loose_end() == ("Hand in the last test", address.with_query(sealed=""))
    runner.play(Sign("Ana"))
    assert test.loose_end() is None
