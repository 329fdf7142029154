import pytest

from game.core.tiles.row import Backspace, Clear, Retrace, Tap, Type
from game.vocabula.rules import scoring
from game.vocabula.rules.hints import Hint
from game.vocabula.rules.moves import Press
from game.vocabula.rules.scoring import Effort
from tests.vocabula.player import Player

EVERY_HINT = [Hint.LETTER, Hint.LETTER, Hint.CLUE, Hint.DEFINITION]


@pytest.mark.parametrize(
    ("word", "seconds", "hints", "clean", "in_a_row", "points"),
    [
        ("frog", 5, [], True, 1, 320),
        ("rabbit", 36, [], True, 3, 465),
        ("rabbit", 18, [Hint.CLUE], False, 2, 264),
        ("crocodile", 20, [], True, 4, 840),
        ("frog", 60, EVERY_HINT, False, 1, 10),
    ],
)
def test_worked_examples(words, word, seconds, hints, clean, in_a_row, points):
    player = Player(words, *["otter"] * (in_a_row - 1), word)
    player.win(in_a_row - 1)
    before = player.state.score
    if not clean:
        player.do(Type(word[0]), Backspace())
    player.wait(seconds)
    for hint in hints:
        player.do(hint)
    assert player.finish() == points == player.state.score - before


@pytest.mark.parametrize(
    ("ms", "speed"),
    [(0, 100), (12_000, 100), (12_120, 100), (12_121, 99), (18_000, 75), (24_000, 50),
     (35_880, 1), (35_881, 0), (36_000, 0), (600_000, 0)],
)  # fmt: skip
def test_speed_falls_evenly_around_par_and_halves_round_up(ms, speed):
    assert scoring.speed(4, ms) == speed


def test_the_total_rounds_half_up():
    effort = Effort(ms=60_000, letters=1, took_back=True)
    assert [scoring.points(4, effort, in_a_row) for in_a_row in (1, 3)] == [95, 143]


def test_the_lines_name_each_part_and_add_up_even_at_the_floor():
    assert scoring.lines(4, Effort(ms=5000)) == [
        ("4 letters", 120),
        ("Speed", 100),
        ("No hints", 50),
        ("Clean", 50),
    ]
    assert scoring.lines(4, Effort(60_000, 2, clue=True, definition=True, took_back=True)) == [
        ("4 letters", 120),
        ("2 letter hints", -50),
        ("Clue", -40),
        ("Definition", -80),
        ("Up to 10", 60),
    ]


def test_what_is_clean(words):
    def points_after(*moves):
        player = Player(words, "frog")
        player.do(*moves)
        return player.finish()

    f = Tap(Player(words, "frog").state.tiles.letters.index("f"))
    for free in ([Press.SHUFFLE], [f, Retrace()], [Backspace(), Clear()]):
        assert points_after(*free) == 320
    for blot in ([f, Backspace()], [f, f], [f, Clear()], map(Type, "gfro")):
        assert points_after(*blot) == 270


def test_the_combo_climbs_survives_hints_and_ends_on_a_wrong_row_or_a_skip(words):
    player, combos = Player(words, *["frog"] * 10), []
    mishaps = {1: [Hint.LETTER, Hint.CLUE], 2: [Type("g"), Clear()], 5: map(Type, "gfro")}
    for turn in range(10):
        player.do(Press.SHUFFLE, *mishaps.get(turn, ()))
        combos.append(player.state.combo)
        player.do(Press.SKIP, Press.NEXT) if turn == 7 else player.win()
    assert combos == [1, 1.2, 1.5, 2, 2, 1, 1.2, 1.5, 1, 1.2]
    assert (player.state.best_combo, player.state.solved) == (2, 9)


def test_time_counts_only_while_a_word_is_being_solved_and_never_runs_out(words):
    player = Player(words, "frog", "otter")
    player.wait(86_400)
    assert player.finish() == 220
    player.wait(60)
    player.do(Press.NEXT)
    player.wait(5)
    assert player.finish() == 408
    assert player.state.total_ms == 605_000
