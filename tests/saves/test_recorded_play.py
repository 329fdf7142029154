"""Runs and dailies that the first release played, which every later one must play alike."""

import json

import pytest

from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.challenge import daily_setup, read_link, verified
from game.forge.rules.classic.rulebook import classic_daily
from game.forge.rules.run import start
from tests.saves.fingerprints import scrambles, state_hash
from tests.saves.released import folder_of

RUNS = json.loads((folder_of(1) / "runs.json").read_bytes())
DAILIES = json.loads((folder_of(1) / "dailies.json").read_bytes())


@pytest.mark.parametrize("name", RUNS)
def test_a_released_link_plays_move_for_move_to_its_score(name, words):
    recorded = RUNS[name]
    challenge = read_link(recorded["link"], words)
    states = [run for run, _ in verified(challenge, dealer_for(challenge.setup, words))]
    assert list(map(state_hash, states)) == recorded["hashes"].split()
    assert (states[-1].phase, states[-1].tally.score) == (recorded["ending"], recorded["score"])


def test_a_released_month_of_dailies_keeps_its_words_scrambles_and_boards(words):
    for day, recorded in DAILIES.items():
        # From day 26 the daily is an Expedition, but a Classic one begun by then plays on.
        setup = daily_setup(int(day), words) if int(day) <= 25 else classic_daily(int(day), 1)
        opening = state_hash(start(setup, dealer_for(setup, words)))
        assert {**scrambles(int(day), words), "forge": opening} == recorded, day
