"""The signs in the share of a daily run."""

import pytest

from game.core.rng import Rng
from game.forge.rules import story
from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.challenge import daily_setup
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.run import play, start
from tools.balance import bots, expedition

CLASSIC_DAY, EXPEDITION_DAY = 3, 30


@pytest.mark.parametrize("day", [CLASSIC_DAY, EXPEDITION_DAY])
def test_each_battle_has_a_sign_for_how_it_went_and_no_word_is_named(words, day):
    """Two battles are fought well, and in the third the hero only ends turns."""
    setup = daily_setup(day, words)
    dealer, wounds = dealer_for(setup, words), []
    run = start(setup, dealer)
    while not run.is_over:
        if run.phase == "battle" and len(wounds) == 2:
            move = Move(Verb.END_TURN)
        elif day == CLASSIC_DAY:
            move = bots.next_move(bots.expert, run, dealer, Rng(1))
        else:
            move = expedition.EXPERT.next_move(run, dealer, Rng(1))
        was_fighting, (run, _) = run.phase == "battle", play(run, move, dealer)
        if was_fighting and run.phase != "battle":
            wounds.append(run.battle.wounds)
    *_, signs, counts = (text := story.summary(run, "Today", dealer)).split("\n")
    assert signs == "".join("🩹" if each else "✅" for each in wounds[:2]) + "❌"
    assert counts.endswith(", 1 lost")
    assert set(run.words).isdisjoint(text.lower().split())
