"""Whatever people do, a merge loses, doubles, revives and miscounts nothing, and devices agree.

`INKHOARD_FUZZ=3000` plays that many households, by chance and not by the usual seed.
"""

import os

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from game.core.play import game_merging
from game.core.rng import Rng
from game.core.saves import entries, merging
from game.core.saves.replicas import Replica
from game.core.saves.stamps import Copy
from tests.saves.devices import CLOCK_ERRORS, KINDS_OF_KEY, Household

FUZZ = int(os.environ.get("INKHOARD_FUZZ", "0"))


def test_three_devices_and_two_players_hold_what_was_done_and_agree():
    how = settings(max_examples=FUZZ or 40, stateful_step_count=40, derandomize=not FUZZ)
    run_state_machine_as_test(Household, settings=how)


@pytest.mark.parametrize("key", KINDS_OF_KEY, ids=lambda key: key.name)
def test_every_key_converges_when_all_three_devices_change_it(key):
    for seed in range(1 + FUZZ // 50):
        household, rng = Household(), Rng.of(key.name, seed)
        household.choose(key, "scramble")
        for number in range(3):
            household.set_the_clock(number, rng.choice(CLOCK_ERRORS))
        for step in range(24):
            household.change_any_key((rng.below(3), "Ann", 0), step)
            if step % 4 == 3:
                household.carry(rng.below(3), 1 + rng.below(2))
        household.teardown()


def _forgets_deletions(self, one, other, clashes, merge=entries.Entries._merge_entry):
    held = [copy for copy in (one, other) if copy.value is not None]
    return held[0][:2] if len(held) == 1 else merge(self, one, other, clashes)


def _keeps_every_game(side, other, survivors=game_merging._survivors):
    return survivors(side, other._replace(seen={}))


def _adds_up(self, ours, theirs, clashes):
    return ours.value + theirs.value, ours.stamp


BREAKAGES = {
    "revived": (entries.Entries, "_merge_entry", _forgets_deletions, "lists"),
    "game of scramble was revived": (game_merging, "_survivors", _keeps_every_game, "taught"),
    "miscounted": (merging.Total, "merge", _adds_up, "forge:records"),
    "lost": (Replica, "merged", lambda self, key, other, clashes: other, "lists"),
    "disagree": (Copy, "is_later_than", lambda self, other: True, "scramble:recent"),
}


@pytest.mark.parametrize("fault", BREAKAGES)
def test_a_merge_that_is_broken_on_purpose_is_caught(fault, monkeypatch):
    owner, name, broken, key_name = BREAKAGES[fault]
    monkeypatch.setattr(owner, name, broken)

    class Narrowed(Household):
        def __setattr__(self, name, value):
            key = next(key for key in KINDS_OF_KEY if key.name == key_name)
            super().__setattr__(name, {"key": key, "game": "scramble"}.get(name, value))

    how = settings(max_examples=100, phases=[Phase.generate], report_multiple_bugs=False)
    with pytest.raises(AssertionError, match=fault):
        run_state_machine_as_test(Narrowed, settings=how)
