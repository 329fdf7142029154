"""A class's names, its tables and its pupils' histories."""

import csv
import io
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.rules import rosters, terms
from game.classroom.rules.attempts import attempts_at, average
from game.classroom.rules.gradebook import Gradebook, answers_csv, still_missed
from game.classroom.rules.markbook import Markbook, label
from game.classroom.rules.names import first_names, matches, read_names
from game.classroom.rules.rosters import VISITOR, Register, save_class
from game.core.lists import hand_ins
from game.core.lists.entries import ListWord
from game.core.lists.results import Results
from game.core.lists.wordlists import keep_list, keep_lists, lists_of_groups
from tests.classroom.helpers import handed_in, listed, paper_at

NAMES = ["Ana Okafor", "Olivia Shah", "Sam Bell", "Sam King", "Zoë Li"]
WEEKS = lists_of_groups(
    "Spring",
    {
        "Week 1": (ListWord("from", example="A card from Gran."), ListWord("said")),
        "Week 2": (ListWord("said"), ListWord("because")),
        "Week 3": (ListWord("friend"),),
    },
)


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def markbook(profile, *tests):
    return Markbook(attempts_at(Results("", "", tests), Register(profile.store), profile.words))


@pytest.fixture
def store(profile):
    save_class(profile.store, "c", "4B", NAMES)
    keep_lists(profile.store, "f0", WEEKS)
    return profile.store


@pytest.mark.parametrize(
    "text",
    [
        "Ana Okafor\nZoë Li",
        "\ufeff Ana\u00a0 Okafor \r\n\r\nZoe\u0308 Li\r\n",
        "Ana Okafor, Zoë Li",
        "Ana Okafor; Zoë Li;",
        "1. Ana Okafor\n2) Zoë Li",
        "• Ana Okafor\n- Zoë Li",
        "Okafor, Ana\nLi, Zoë",
        '"Okafor, Ana"\n"Li, Zoë"',
        "Name\nOkafor, Ana\nZoë Li",
        "1\tAna\tOkafor\tF\t4B\n2\tZoë\tLi\tF\t4B",
        "Okafor, Ana\tana@example.org\nLi, Zoë\tzoe@example.org",
        "Surname\tForename\tHouse\nOkafor\tAna\tRed\nLi\tZoë\tBlue",
        "Class 4B\nAna Okafor\nZoë Li",
        "Register; spring\n\nID,First name,Last name\n7,Ana,Okafor\n8,Zoë,Li",
    ],
)
def test_names_are_read_as_a_teacher_has_them(text):
    assert read_names(text) == ["Ana Okafor", "Zoë Li"]


@pytest.mark.parametrize("text", ["Ana\n" * 101, "x" * 50_001])
def test_too_many_names_are_refused(text):
    with pytest.raises(ValueError, match="at most 100 pupils"):
        read_names(text)


@given(st.text("SamK ë'-,1\t\n\"", max_size=60))
def test_each_pupil_of_any_paste_has_a_first_name_that_is_theirs_alone(text):
    names = read_names(text)
    assert [matches(first, names) for first in first_names(names)] == [
        [at] for at in range(len(names))
    ]


@pytest.mark.parametrize(
    ("typed", "owner"),
    [
        ("ana", "Ana Okafor"),
        ("ZOE", "Zoë Li"),
        ("Sam K.", "Sam King"),
        ("Ana Maria Okafor", "Ana Okafor"),
        ("Sam", None),
        ("Oliva", None),
        ("", None),
    ],
)
def test_a_typed_name_is_matched_to_the_class_or_else_the_teacher_is_asked(store, typed, owner):
    register, test = Register(store), handed_in(typed, "their")
    assert register.strangers([test]) == ([] if owner else [test])
    assert register.name_on(test) == (owner or typed or "No name")


def test_the_teacher_is_offered_a_guess_and_the_answer_outlasts_the_same_code_again(store):
    tests = [handed_in(name, "their", taken=1) for name in ("Oliva", "Sam B", "Sam", "Tia", "x")]
    hand_ins.keep(store, tests)
    guesses = [Register(store).likeliest(test, tests) for test in tests]
    assert [it and it.name for it in guesses] == ["Olivia Shah", "Sam Bell", "Sam King", None, None]
    rosters.place(store, tests[0], guesses[0].place)
    rosters.add_pupil(store, "c", tests[3])
    rosters.place(store, tests[4], VISITOR)
    hand_ins.keep(store, tests)
    register, held = Register(store), hand_ins.held(store)
    assert list(map(register.name_on, held)) == ["Olivia Shah", "Sam Bell", "Sam", "Tia", "x"]
    assert register.strangers(held) == [tests[2]]
    assert [pupil.name for pupil in register.missing(held, "c")] == [
        "Ana Okafor",
        "Sam King",
        "Zoë Li",
    ]


@pytest.mark.parametrize("typed", ["Sam", "Samm"])
def test_no_guess_is_made_between_namesakes_who_are_both_missing(store, typed):
    test = handed_in(typed, "their")
    assert Register(store).likeliest(test, [test]) is None


def test_a_corrected_typo_is_marked_afresh_and_a_swapped_word_is_not(store, profile):
    sent = listed("from", "said", "eight", "neccessary", "affect")
    answers = ("from", "said", "eight")
    tests = [
        handed_in("Ana", *answers, "necessary", "affect", week=sent),
        handed_in("Olivia", *answers, "neccessary", "affect", week=sent),
    ]
    hand_ins.keep(store, tests)
    keep_list(store, "a", listed(*answers, "necessary", "effect"))
    book = Gradebook(store, profile.words, "c")
    ana, olivia = map(book.history, book.pupils[:2])
    assert (list(still_missed(ana)), list(still_missed(olivia))) == ([], ["necessary"])
    assert Markbook([ana[0].attempt]).words == [*answers, "necessary", "affect"]


def test_a_test_stays_with_its_pupil_when_names_are_corrected_or_a_namesake_joins(store):
    hand_ins.keep(store, [handed_in("Ana", "their"), handed_in("Olivia", "their")])
    save_class(store, "c", "4B", ["Ana Okafor", "Ana Petrov", "Olyvia Shah"])
    assert list(map(Register(store).name_on, hand_ins.held(store))) == ["Ana Okafor", "Olyvia Shah"]


def test_a_link_names_the_class_so_that_namesakes_in_two_classes_stay_apart(store, words):
    save_class(store, "d", "4C", ["Ana Petrov"])
    tests = [handed_in("Ana", "their", class_id=each) for each in ("c", "d", "")]
    assert list(map(Register(store).name_on, tests)) == ["Ana Okafor", "Ana Petrov", "Ana"]
    hand_ins.keep(store, tests)
    assert [test for week in Gradebook(store, words, "d").weeks for test in week.tests] == tests[1:]


def test_the_table_marks_each_first_try_and_names_the_commonest_mistakes(profile):
    book = markbook(
        profile,
        handed_in("Zoë", "there", "they're", "february"),
        handed_in("Sam", "their", "they’re", "February", taken=2),
        handed_in("sam", "there", "", "February", taken=1),
        handed_in("Tia", "thier", "they're", "February", saw_words=True),
    )
    scores = [(label(attempt), attempt.right) for attempt in book.attempts]
    assert scores == [("sam", 1), ("sam (2)", 3), ("Tia", 2), ("Zoë", 1)]
    assert book.troubles()[0] == ("their", 3, [("there", 2), ("thier", 1)])
    assert average(book.attempts) == "33%"  # Neither the retake counts, nor Tia's.


def test_the_most_missed_words_make_a_list_that_keeps_the_teachers_meanings(profile, words):
    book = markbook(
        profile, handed_in("Ana", "their", "", ""), handed_in("Ben", "their", "they're", "")
    )
    own = listed(ListWord("February", "The second month."))
    expected = listed(*own.words, "they’re", name="Most missed: Week 3")
    assert book.most_missed_list("Week 3", own, words) == expected
    assert markbook(profile, handed_in("Ana", "their")).most_missed_list("", own, words) is None


def test_a_formula_in_a_name_or_an_answer_stays_text_in_the_csv(profile):
    header, row = rows_of(markbook(profile, handed_in("=1+1", "@SUM(A1)", 'a";-2')).as_csv())
    assert header[:5] == ["pupil", "right", "out of", "their", "they’re"]
    assert row[:5] == ["'=1+1", "0", "2", "'@SUM(A1)", 'a"; -2']


def test_a_history_holds_every_test_and_a_word_is_missed_until_it_is_right_unseen(store, profile):
    hand_ins.keep(
        store,
        [
            handed_in("Ana", "said", "becos", week=WEEKS[1], taken=8),
            handed_in("Ana", "form", "sed", week=WEEKS[0], taken=1),
            handed_in("Ana", "from", "said", week=WEEKS[0], taken=2, saw_words=True),
        ],
    )
    book = Gradebook(store, profile.words, "c")
    history = book.history(book.pupils[0])
    assert list(still_missed(history)) == ["from", "because"]
    practice = paper_at(profile, book.practice_link(still_missed(history)).fragment)
    assert (practice.purpose, practice.named.word_list.words) == (
        "spelling",
        (WEEKS[1].words[1], WEEKS[0].words[0]),
    )
    _, _, retake, _ = rows_of(answers_csv(history, lambda day: date(2027, 1, 3) + timedelta(day)))
    assert retake[:8] == ["Ana Okafor", "Ana", "Spring: Week 1", "2027-01-05", "2", "2", "2", "yes"]
    assert rows_of(book.scores_csv(*book.terms))[:4] == [
        ["pupil", "average", "Week 1", "Week 2", "Week 3"],
        ["out of", "", "2", "2", ""],
        ["Ana Okafor", "25%", "0", "1", ""],
        ["Olivia Shah", "–", "", "", ""],
    ]


def test_the_class_page_opens_on_the_term_under_way_and_offers_its_next_week(store, words):
    def current():
        term = terms.current(Gradebook(store, words, "c").terms)
        return term.name, term.next_week and term.title_of(term.next_week)

    assert current() == ("Spring", "Week 1")
    hand_ins.keep(store, [handed_in("Ana", "said", "because", week=WEEKS[1], taken=1)])
    keep_lists(store, "f1", [listed("sun", name="May"), listed("sea", name="June")])
    assert current() == ("Spring", "Week 3")
    hand_ins.keep(store, [handed_in("Ana", "friend", week=WEEKS[2], taken=2)])
    assert current() == ("May to June", "May")
    hand_ins.keep(store, [handed_in("Ana", "their", taken=3)])
    assert current() == ("Other lists", None)
