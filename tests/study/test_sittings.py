"""What a sitting asks, and what its answers do to the schedule."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.learning import courses
from game.core.learning.goals import Goal, set_goal
from game.core.learning.lessons import Reviewed
from game.core.learning.repetition import Grade, mastery
from game.core.play.runner import Runner
from game.core.saves import codec
from game.core.tiles.row import Clear, Tap, Type
from game.study.rules import planning
from game.study.rules.cards import Card
from game.study.rules.game import Review
from game.study.rules.library import Library
from game.study.rules.material import Material, dealt
from game.study.rules.moves import Drop, Enter, Event, Pick, Press, Sign, play
from game.study.rules.occasions import progress_of
from game.study.rules.questions import Kind
from game.study.rules.sitting import Sitting
from tests.clock import DAY, open_tab
from tests.saves.released import storage_of
from tests.schedules import Oracle
from tests.storage import Memory
from tests.study.files import NoFiles
from tests.study.player import ABATE, EXAM, Player, asking, remember

CARDS = {"abate": ABATE}
WITH_A_MEANING = {Kind.MEET, Kind.TYPE, Kind.CLAIM, Kind.HEAR}


def questions(sitting):
    return list(zip(sitting.words, sitting.kinds, strict=True))


def test_a_new_word_is_met_and_then_asked_twice_with_others_between(profile, words):
    ended = Player.of_course(profile).finish()
    assert ended.met == list(words.decks["exam"])[:10]
    assert set(Counter(ended.words).values()) == {3}
    assert all(ended.kinds[ended.words.index(word)] is Kind.MEET for word in ended.words)
    assert all(one != other for one, other in pairwise(ended.words))


def test_what_is_due_comes_first_and_a_backlog_holds_new_words_back(profile, words):
    deck = list(words.decks["exam"])
    for word in deck[: planning.MOST_DUE + 1]:
        remember(profile, word, 3)
    assert Player.of_course(profile).finish().met == []
    following = Player.of_course(profile).state
    assert (following.kinds[0] is Kind.MEET, following.kinds[1]) == (False, Kind.MEET)


def test_the_quota_is_for_a_day_and_a_word_met_but_never_asked_is_not_lost(profile, words):
    courses.set_pace(profile.store, EXAM, 5)
    player = Player.of_course(profile)
    player.play(Press.NEXT, Press.END)
    assert Player.of_course(profile).finish().met == list(words.decks["exam"])[:5]
    assert not progress_of(profile).workload(EXAM)
    profile.clock.run_for(1000 * DAY)
    assert progress_of(profile).workload(EXAM).new == list(words.decks["exam"])[5:10]


def test_a_word_that_a_game_only_dealt_is_taught_before_it_is_asked(profile):
    profile.lexicon.keep("obstreperous", "scramble", profile.clock.now() - DAY)
    sitting = Player.of_course(profile).finish()
    assert (questions(sitting)[0], len(sitting.met)) == (("obstreperous", Kind.MEET), 10)


@pytest.mark.parametrize(
    ("aim", "stability", "replies"),
    [
        ("both", 2, {"options"}),
        ("both", 10, {"options", "dial", "field"}),
        ("both", 40, {"field"}),
        *(("meanings", stability, {"options"}) for stability in (2, 10, 40)),
        *(("spelling", stability, {"field"}) for stability in (10, 40)),
    ],
)
def test_the_aim_and_the_stability_pick_the_question(profile, words, aim, stability, replies):
    set_goal(profile.store, EXAM, Goal(aim))
    courses.set_pace(profile.store, EXAM, 0)
    for word in list(words.decks["exam"])[:30]:
        remember(profile, word, stability)
    assert {kind.row.reply for kind in Player.of_course(profile).finish().kinds} == replies


@pytest.mark.parametrize(
    ("card", "possible"),
    [
        (ABATE, {*WITH_A_MEANING, Kind.CHOOSE, Kind.DIAL, Kind.PICK, Kind.FILL}),
        (ABATE._replace(example=""), {*WITH_A_MEANING, Kind.CHOOSE, Kind.DIAL}),
        (Card("carry out", "To do."), WITH_A_MEANING),
        (Card("zorblat", "A zorblat."), {Kind.MEET, Kind.HEAR}),
    ],
)
def test_a_question_that_lacks_its_material_is_never_asked(words, card, possible):
    material = Material({card.word: card}, words)
    assert {dealt(asking((card.word, kind)), material).kind for kind in Kind} == possible


def test_a_miss_comes_back_until_it_is_right_and_only_the_first_try_is_graded(profile):
    remember(profile, "abate", 10)
    before = profile.lexicon.get("abate")
    player = Player(profile, asking(("abate", Kind.TYPE)), CARDS)
    player.play("abbate", Press.NEXT)
    after_the_miss = profile.lexicon.get("abate")
    ended = player.play(Press.SKIP, Press.NEXT, "Abate ")
    assert (ended.is_finished, len(ended.words), ended.score) == (True, 3, 0)
    assert before != after_the_miss == profile.lexicon.get("abate")
    assert after_the_miss.due == profile.clock.now() + 600


@pytest.mark.parametrize(
    ("kind", "grade"),
    [
        *((kind, Grade.GOOD) for kind in (Kind.CHOOSE, Kind.PICK, Kind.HEAR)),
        *((kind, Grade.EASY) for kind in (Kind.TYPE, Kind.FILL, Kind.DIAL)),
    ],
)
def test_only_quick_recall_is_easy_and_picking_from_four_never_is(profile, kind, grade):
    assert Player(profile, asking(("abate", kind)), CARDS).finish().grades == (grade,)


def test_i_know_this_asks_one_typed_question_and_a_right_answer_puts_the_word_off(profile):
    player = Player.of_course(profile)
    assert player.play(Press.KNOW).kind.shown_as == "type"
    assert player.play("abate").words.count("abate") == 2
    assert Oracle().review("easy", 0).agrees_with(profile.lexicon.get("abate"))
    word = player.play(Press.NEXT).word
    assert player.play(Press.KNOW, "zzz").words.count(word) == 4


@pytest.mark.parametrize("real_word", ["subside", "abide", "abates"])
def test_a_real_word_that_fits_gets_another_try_at_no_cost(profile, real_word):
    player = Player(profile, asking(("abate", Kind.TYPE)), CARDS)
    player.play(real_word, "abate")
    assert (player.events, player.state.score) == ([Event.NOT_MEANT, Event.SOLVED], 1)


@pytest.mark.parametrize("typed", [["zebra"], ["abait"], ["abide", "abode", "above"]])
def test_an_unrelated_word_a_misspelling_or_endless_guessing_is_a_miss(profile, typed):
    player = Player(profile, asking(("abate", Kind.TYPE)), CARDS)
    assert player.play(*typed).grades == (Grade.AGAIN,)


def test_a_gap_wants_the_form_that_its_sentence_needs(profile):
    player = Player(profile, asking(("abate", Kind.FILL)), CARDS)
    player.play("  ", "abate", "abated")
    assert player.events == [Event.NOT_MEANT, Event.SOLVED]


def test_practising_early_leaves_the_schedule_alone(profile):
    remember(profile, "abate", 30, due_in=9 * DAY)
    records = dict(profile.lexicon.items())
    player = Player(profile, planning.early(records, "both", 1), CARDS)
    player.look_again()
    player.answer(right=False)
    player.play(Press.NEXT)
    assert (len(player.finish().words), dict(profile.lexicon.items())) == (2, records)


def test_a_word_is_known_from_three_weeks_of_stability(profile):
    for word, stability in {"abate": 20.9, "banal": 21}.items():
        remember(profile, word, stability)
    profile.lexicon.learn("eccentric", "forge", profile.clock.now())
    assert mastery(profile.lexicon.get("eccentric")) == "new"
    assert progress_of(profile).mastery(EXAM) == {"new": 1198, "learning": 1, "known": 1}


@pytest.mark.parametrize("how", ["removed", "reviewed in a warm-up"])
@pytest.mark.parametrize("place", [0, 2])
def test_a_word_removed_or_reviewed_elsewhere_during_a_sitting_is_not_asked(profile, how, place):
    due = ["otter", "heron", "zebra"]
    for word in due:
        remember(profile, word, 3)
    player = Player(profile, planning.review(due, 1), {}, Review)
    gone = player.state.words[place]
    if how == "removed":
        profile.lexicon.remove(gone)
    else:
        profile.apply(Reviewed(gone, Grade.GOOD), "vocabula")
    player.look_again()
    assert set(player.finish().first_tries) == set(due) - {gone}


def test_a_sitting_ends_when_its_last_word_is_removed(profile):
    remember(profile, "otter", 3)
    player = Player(profile, planning.review(["otter"], 1), {}, Review)
    profile.lexicon.remove("otter")
    assert (player.look_again().is_finished, player.events) == (True, [Event.FINISHED])


def test_a_phrase_from_a_list_is_studied_and_scheduled(profile):
    card = Card("They’re", "Short for they are.")
    Player(
        profile, asking(("they're", Kind.MEET), ("they're", Kind.DIAL)), {card.word: card}
    ).finish()
    reopened = open_tab(profile.words, profile.store.memory)
    assert reopened.lexicon.get("they're").is_reviewed


def test_a_released_review_carries_on_from_the_same_tiles(words):
    profile = open_tab(words, Memory(storage_of(1)))
    runner = Runner.open(profile, Review(words), "free")
    assert (runner.state.tiles.letters, runner.state.index) == ("agtn", 1)
    runner.resume()
    for move in [*map(Type, "gnat"), Press.NEXT]:
        runner.play(move)
    assert (runner.state.tiles.word, profile.lexicon.get("gnat").is_reviewed) == ("bored", True)


MOVES = st.sampled_from(
    [
        *(press for press in Press if press is not Press.END),
        *[Press.NEXT] * 4,
        *map(Pick, range(-1, 5)),
        *map(Enter, ["abate", "abated", "abide", "abbate", "", "\ud800", "x" * 99]),
        *map(Type, "abte"),
        Tap(0),
        Clear(),
        Sign("\ud800" * 99),
        Drop(frozenset({"of"})),
    ]
)


@given(
    st.lists(st.tuples(st.sampled_from(["abate", "of"]), st.sampled_from(Kind)), min_size=1),
    st.sampled_from(["review", "study", "test"]),
    st.sampled_from([None, "meanings", "both", "ear"]),
    st.lists(MOVES, max_size=40),
)
def test_any_play_can_be_saved_and_changes_no_grade_but_the_last(words, queue, purpose, aim, moves):
    material = Material(CARDS, words, Library(open_tab(words), NoFiles()))
    sitting = dealt(replace(asking(*queue, purpose=purpose), aim=aim), material)
    for move in moves:
        before, (sitting, events) = sitting, play(sitting, move, material)
        kept = len(before.grades) - events.count(Event.UNDONE)
        assert sitting.grades[:kept] == before.grades[:kept]
        assert purpose != "test" or Event.UNDONE not in events
        assert codec.loads(Sitting, codec.dumps(sitting)) == sitting
