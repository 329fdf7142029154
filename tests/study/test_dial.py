"""Review: a sitting on the dial alone."""

from dataclasses import replace

import pytest

from game.core.learning.repetition import Grade
from game.core.tiles.row import Clear, Type
from game.study.rules import planning
from game.study.rules.material import Material, dealt
from game.study.rules.moves import Event, Press, play


def after(words, *moves, word="medical", ms=0):
    """The sitting and its last event. A string is typed."""
    material, events = Material({}, words), []
    sitting = replace(dealt(planning.review([word], 1), material), word_ms=ms)
    for move in moves:
        for each in map(Type, move) if isinstance(move, str) else [move]:
            sitting, events = play(sitting, each, material)
    return sitting, events[-1] if events else None


@pytest.mark.parametrize(
    ("moves", "ms", "grade"),
    [
        ([Press.SKIP], 0, Grade.AGAIN),
        ([Press.HINT, "edical"], 0, Grade.AGAIN),
        (["lacidem", "medical"], 0, Grade.HARD),
        (["lacidem", "decimal", "medical"], 0, Grade.AGAIN),
        (["medical"], 6001, Grade.GOOD),
        (["medical"], 6000, Grade.EASY),
        (["lac", Clear(), Press.SHUFFLE, "medical"], 6000, Grade.EASY),
    ],
)
def test_the_grade_comes_from_play(words, moves, ms, grade):
    assert after(words, *moves, ms=ms)[0].grades == (grade,)


def test_only_the_word_that_was_asked_for_is_right_here(words):
    sitting, event = after(words, "decimal")
    assert (event, sitting.grades) == (Event.WRONG, ())


def test_a_letter_typed_once_too_often_does_nothing(words):
    sitting, event = after(words, "aaaa", word="banana")
    assert (len(set(sitting.tiles.placed)), event) == (3, None)


@pytest.mark.parametrize("word", ["noon", "stop", "aaa"])
def test_a_word_with_few_orders_is_dealt_shuffled_and_solved(words, word):
    sitting, _ = after(words, Press.SHUFFLE, word=word)
    assert "".join(sitting.tiles.letters[at] for at in sitting.tiles.rack) not in words.dictionary
    assert after(words, Press.SHUFFLE, word, word=word)[1] is Event.SOLVED


def test_a_hint_reveals_something_new_and_never_more_than_half(words):
    assert after(words, "me", Press.HINT)[0].tiles.built.startswith("med")
    assert len(after(words, *[Press.HINT] * 7)[0].tiles.hinted) == 3


def test_a_sitting_takes_the_twenty_longest_overdue_and_then_ends(words):
    due = [entry.word for entry in words.pack.entries[:25]]
    material, events = Material({}, words), []
    sitting = dealt(planning.review(due, 1), material)
    for move in [Press.SKIP, Press.NEXT] * 20:
        sitting, caused = play(sitting, move, material)
        events += caused
    assert sorted(sitting.words) == sorted(due[:20])
    assert events == [*[Event.MISSED, Event.DEALT] * 19, Event.MISSED, Event.FINISHED]
