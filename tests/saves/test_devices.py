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
from tests.saves.released import KEYS

FUZZ = int(os.environ.get("INKHOARD_FUZZ", "0"))


def test_three_devices_and_two_players_hold_what_was_done_and_agree():
    how = settings(
        max_examples=FUZZ or 40,
        stateful_step_count=40,
        derandomize=not FUZZ,
        phases=[Phase.generate],  # Shrinking a household takes minutes.
    )
    run_state_machine_as_test(Household, settings=how)


def change_everywhere(key, seed):
    """Drives the machine's own rules, so that no key depends on being drawn by chance."""
    household, rng = Household(), Rng.of(key.name, seed)
    household.choose(key, "scramble")
    for number in range(3):
        household.set_the_clock(number, rng.choice(CLOCK_ERRORS))
    for step in range(24):
        household.change_any_key((rng.below(3), "Ann", 0), step)
        if step % 4 == 3:
            household.carry(rng.below(3), 1 + rng.below(2))
    household.teardown()


@pytest.mark.parametrize("key", KINDS_OF_KEY, ids=lambda key: key.name)
def test_every_key_converges_when_all_three_devices_change_it(key):
    for seed in range(1 + FUZZ // 50):
        change_everywhere(key, seed)


def _forgets_deletions(self, one, other, clashes, merge=entries.Entries._merge_entry):
    held = [copy for copy in (one, other) if copy.value is not None]
    return held[0][:2] if len(held) == 1 else merge(self, one, other, clashes)


def _keeps_every_game(side, other, survivors=game_merging._survivors):
    return survivors(side, other._replace(seen={}))


def _adds_up(self, ours, theirs, clashes):
    return ours.value + theirs.value, ours.stamp


@pytest.mark.parametrize(
    ("key", "owner", "name", "broken", "fault"),
    [
        ("lists", entries.Entries, "_merge_entry", _forgets_deletions, "was revived"),
        ("forge:seats", game_merging, "_survivors", _keeps_every_game, "game of forge was revived"),
        ("forge:records", merging.Total, "merge", _adds_up, "was miscounted"),
        ("settings", Copy, "news_to", lambda self, other: self.dots, "made on one side only"),
        ("scramble:recent", Copy, "is_later_than", lambda self, other: True, "they disagree"),
    ],
    ids=range(5),
)
def test_a_merge_that_is_broken_on_purpose_is_caught(monkeypatch, key, owner, name, broken, fault):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError, match=fault):
        [change_everywhere(KEYS[f"inkhoard:{key}"], seed) for seed in range(20)]


def test_the_state_machine_by_itself_catches_a_merge_that_overwrites(monkeypatch):
    monkeypatch.setattr(Replica, "merged", lambda self, key, other, clashes: other)
    how = settings(phases=[Phase.generate], report_multiple_bugs=False)
    with pytest.raises(AssertionError):
        run_state_machine_as_test(Household, settings=how)
