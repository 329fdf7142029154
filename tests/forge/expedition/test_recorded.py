"""Expeditions that were played once, and that every later version must play alike."""

import pytest

from game.forge.rules.expedition.rulebook import newest_rulebook
from tests.forge.expedition.recorded import FOLDER, RECORDED, replays_as_recorded


@pytest.mark.parametrize("name", RECORDED)
def test_a_recorded_link_plays_move_for_move_to_its_score(name):
    assert replays_as_recorded(RECORDED[name])


def test_the_newest_rulebook_has_recorded_wins_and_defeats():
    assert (FOLDER / f"recorded-{newest_rulebook()}.json").exists()
    assert {run["ending"] for run in RECORDED.values()} == {"victory", "defeat"}
