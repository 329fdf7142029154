from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.forge.rules.battle import tracing, wording
from game.forge.rules.board.grid import CELLS, NEIGHBOURS, Board, middle
from game.forge.rules.model.state import Battle, Foe, Tally
from tests.forge.scenes import TILES, scene

BOARD = Board(TILES, locked=(6,), lock_turns=1)
wobble = st.floats(-0.2, 0.2)


@given(st.lists(st.tuples(st.sampled_from([tracing.tapped, tracing.dragged]), st.integers(0, 15))))
def test_any_taps_and_drags_leave_a_path(touches):
    path = ()
    for touch, cell in touches:
        path = touch(BOARD, path, cell)
        assert BOARD.can_trace(path)


@given(wobble, wobble)
def test_an_unsteady_stroke_to_any_neighbour_takes_no_third_tile(across, down):
    for cell in CELLS:
        for neighbour in NEIGHBOURS[cell]:
            ends = [(x + across, y + down) for x, y in (middle(cell), middle(neighbour))]
            assert tracing.cells_swept(*ends) == [cell, neighbour]


def test_one_stroke_takes_every_tile_on_its_way():
    assert tracing.cells_swept(middle(12), middle(3)) == [12, 9, 6, 3]


@pytest.mark.parametrize(
    ("turn", "hero", "omen"),
    [
        (1, {}, "Its next move"),
        (1, {"health": 15}, "A killing blow"),
        (1, {"health": 15, "ward": 1}, "14 gets through"),
        (1, {"ward": 15}, "Warded in full"),
        (6, {}, "Enraged next turn"),
        (7, {}, "Enraged"),
    ],
)
def test_the_omen_says_what_matters_most(turn, hero, omen):
    assert wording.omen(scene(foe=Foe("scrap_mite", 9, 9, 20, turn=turn), **hero)) == omen


def test_the_shared_summary_shows_the_floors_and_gives_no_word_away():
    tally = Tally(1234, "planet ", "planet", 48)
    lost = replace(scene(phase="defeat", battle=Battle(3, 2), health=0), tally=tally)
    assert wording.summary(lost, "No. 1").splitlines() == [
        "WordForge · No. 1",
        "🟨🟨💀⬛⬛⬛⬛⬛⬛⬛",
        "1,234 points · best word 48",
    ]
    assert "🟨" * 10 + "\n" in wording.summary(scene(phase="victory", battle=Battle(10, 3)), "")
