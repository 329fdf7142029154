"""A list is dictated, and its answers are marked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.rules.attempts import attempts_at
from game.classroom.rules.conditions import Conditions
from game.classroom.rules.readout import Step, on_the_wall
from game.classroom.rules.rosters import Register
from game.core.lists.entries import ListWord
from game.core.lists.languages import set_language, spoken_in
from game.core.lists.results import Results
from game.core.lists.wordlists import keep_list
from game.core.words.stems import BLANK
from game.study.rules.cards import Card
from game.study.rules.marking import marked
from game.study.rules.moves import Event, Press
from game.study.rules.own_cards import with_own_text
from tests.classroom.helpers import WEEK, Files, link_to, listed, paper_at, take, tray
from tests.study.player import ABATE


def cards_of(profile, *entries, language="", files=None):
    script = paper_at(profile, link_to(profile, listed(*entries), language), files).library
    return list(script.cards.values()), script.is_fair


@pytest.mark.parametrize(
    ("written", "choice", "typed", "is_right"),
    [
        (["from", "of"], None, "form", False),
        (["from", "of"], None, " FROM ", True),
        (["February", "of"], None, "february", False),
        (["of", "February"], None, "Of", False),
        (["February", "Monday"], None, "february", True),
        (["FROM", "OF"], None, "from", True),
        (["Because", "Friend", "they're"], None, "because", True),
        (["Because", "February", "they're"], None, "because", True),
        (["Didn’t", "Of", "Carry Out"], True, "didn't", True),
        (["Of", "February"], True, "of", True),
        (["May", "Friend"], True, "may", False),
        (["I’m", "Friend"], True, "i'm", False),
        (["February", "of"], False, "february", True),
        (["they’re"], None, "they're", True),
        (["they're"], None, "they’re", True),
        (["they're"], None, "theyre", False),
        (["co-operate"], None, "cooperate", False),
        (["café"], None, "cafe", False),
        (["café"], None, "cafe\u0301", True),
        (["carry out"], None, "carry  out", True),
    ],
)
def test_only_the_written_form_is_right_for_pupil_and_teacher_alike(
    profile, written, choice, typed, is_right
):
    route = link_to(profile, listed(*written), conditions=Conditions(capitals=choice))
    runner = take(paper_at(profile, route), 1, typed, *[Press.SKIP] * len(written[1:]))
    (attempt,) = attempts_at(Results("", "", tray(profile)), Register(profile.store), profile.words)
    assert runner.state.score == attempt.right == is_right


def test_a_test_asks_each_word_once_tells_nothing_and_leaves_the_lexicon_alone(profile):
    events, paper = [], paper_at(profile, link_to(profile, WEEK))
    ended = take(paper, 1, "there", "", "they're", Press.SKIP, "café", on_step=events.extend).state
    assert not {Event.SOLVED, Event.MISSED, Event.NOT_MEANT} & set(events)
    assert (ended.is_finished, ended.score, len(profile.lexicon)) == (True, 2, 0)
    assert [typed for _, typed in tray(profile)[0].tries] == ["there", "they're", "", "café"]


def test_in_practice_a_miss_comes_back_until_it_is_right_and_nothing_is_handed_in(profile):
    paper = paper_at(profile, link_to(profile, listed("from")) + "&practice")
    ended = take(paper, 1, "form", Press.NEXT, "from").state
    assert (ended.is_finished, ended.answers, ended.score) == (True, ("form", "from"), 0)
    assert tray(profile) == []


@pytest.mark.parametrize(
    ("entry", "held"),
    [
        (ListWord("from", example="A card from Gran."), "Gran"),
        (ListWord("Because"), "because"),
        (ListWord("necessary", "needed"), "A coat is not necessary"),
        (ListWord("May"), "April"),
        (ListWord("may"), "You may"),
        (ListWord("they’re"), "hey're"),
        (ListWord("neighbor"), "neighbor"),
        (ListWord("adoration"), "adoration"),
        (ListWord("vibrated"), "vibrated"),
        (ListWord("girls’"), "girls' coats"),
        (ListWord("carry out"), "will carry out"),
        (ListWord("look after sb"), "after"),
    ],
)
def test_a_word_has_the_lists_sentence_or_else_one_of_ours(profile, entry, held):
    (card,), _ = cards_of(profile, entry)
    assert held in card.example


@pytest.mark.parametrize(
    ("written", "clue"),
    [
        ("their", "Belonging to"),
        ("girls’", "more than one"),
        ("hen's", "to one"),
        ("knave", "scoundrel"),
    ],
)
def test_a_word_that_sounds_like_another_shows_a_meaning(profile, written, clue):
    (card,), _ = cards_of(profile, written)
    assert card.sounds_like_another
    assert clue in card.clue


def test_a_word_is_not_left_to_the_ear_alone_when_a_load_fails(profile):
    assert not cards_of(profile, "their", files=Files(failing="study/"))[1]
    assert not cards_of(profile, "knave", files=Files(failing="definitions/"))[1]
    (their, _), is_fair = cards_of(profile, "their", "zorblat", files=Files(failing="definitions/"))
    assert is_fair
    assert "their" in their.example.lower()
    assert cards_of(profile, ListWord("their", "of them"), files=Files(failing="study/"))[1]


def test_a_list_in_another_language_takes_no_english_sentence(profile):
    (card,), _ = cards_of(profile, ListWord("chat", "cat"), language="fr-FR")
    assert (card.language, card.example, card.clue) == ("fr-FR", "", "cat")


def test_outside_its_list_a_word_keeps_its_language_unless_it_is_english_too(profile, words):
    for tag, written in {"fr": ("pain", "lundi"), "en-GB": ("tomato",)}.items():
        keep_list(profile.store, tag, listed(*written))
        set_language(profile.store, tag, tag)
    spoken = [spoken_in(it, profile.store, words) for it in ("lundi", "pain", "tomato", "otter")]
    assert spoken == ["fr", "", "en-GB", ""]


def test_a_dictation_walks_through_each_word_and_then_each_answer():
    steps = [Step.at(str(position), 2) for position in range(7)]
    assert [(step.phase, step.revealed) for step in steps] == [
        *[("start", 0), ("word", 0), ("word", 0)],
        *[("answers", 0), ("answers", 1), ("answers", 2), ("answers", 2)],
    ]
    assert [step.way_on for step in steps[2:6]] == [
        "Pens down",
        "Show answer 1",
        "Show answer 2",
        "",
    ]
    assert {Step.at(text, 2).moved(-1).position for text in ("", "-3", "²", "9" * 5000)} == {0}


def test_a_projected_sentence_shows_no_word_of_the_list():
    cards = [Card("friend", example="My friend came because I asked."), Card("Because")]
    assert on_the_wall(cards[0], cards) == f"My {BLANK} came {BLANK} I asked."


def test_an_answer_is_marked_letter_by_letter():
    typed, right = marked("seperat", "separate", with_capitals=False)
    assert [letters for letters, is_right in typed if not is_right] == ["e"]
    assert [letters for letters, is_right in right if not is_right] == ["a", "e"]


@given(st.text(max_size=20), st.text(max_size=20), st.booleans())
def test_marks_spell_out_both_words(typed, answer, capitals):
    runs = marked(typed, answer, with_capitals=capitals)
    assert ["".join(mark.letters for mark in each) for each in runs] == [typed, answer]


def test_a_lists_meaning_replaces_our_choices_unless_it_is_no_clue():
    own = with_own_text(ABATE, ListWord("abate", "amainar"))
    assert (own.clue, own.wrong_meanings, own.example) == ("amainar", (), "")
    assert with_own_text(ABATE, ListWord("abate", "to abate")).clue == ABATE.meaning
