"""What holds after any move of any run, played by a monkey that now and then finds a word."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.rng import Rng
from game.core.saves import codec
from game.forge.rules import events, foes, tuning
from game.forge.rules.damage import preview
from game.forge.rules.grid import CELLS
from game.forge.rules.moves import IllegalMoveError, Move, Verb, cast, read_moves
from game.forge.rules.relics import RELICS
from game.forge.rules.run import play, replay, start
from game.forge.rules.solver import everyday_words, meets
from game.forge.rules.state import Run, Setup
from tests.forge.scenes import DEALER, END_TURN, after
from tools.balance import bots


class Step(NamedTuple):
    before: Run
    move: Move
    after: Run
    caused: list


def any_move(run, rng):
    if rng.below(5) == 0:
        return Move(rng.choice(list(Verb)), tuple(rng.shuffled(CELLS)[: rng.below(4)]))
    bot = rng.choice([bots.expert, bots.regular, bots.regular, bots.novice, bots.farmer(4)])
    move = bots.next_move(bot, run, DEALER, rng)
    if move.is_cast and rng.below(4) == 0:
        return cast(move.picks, ward=rng.below(2) == 0, surge=rng.below(2) == 0)
    return move


def played(seed):
    rng = Rng.of(seed, "monkey")
    difficulty = rng.choice(["apprentice", *tuning.DIFFICULTIES])
    setup = Setup(seed, difficulty, tuple(RELICS), rng.choice(list(RELICS)), ("lantern", "quill"))
    run = start(setup, DEALER)
    while not run.is_over:
        move = any_move(run, rng)
        with suppress(IllegalMoveError):
            step = Step(run, move, *play(run, move, DEALER))
            yield step
            run = step.after


@pytest.fixture(scope="module")
def runs():
    return [list(played(seed)) for seed in range(14)]


@pytest.fixture(scope="module")
def steps(runs):
    return [step for run in runs for step in run]


def of_kind(kind, step):
    return [event for event in step.caused if isinstance(event, kind)]


def test_the_monkey_meets_every_event_and_both_ends(runs, steps):
    assert {type(e) for step in steps for e in step.caused} == set(events.Event.__args__)
    assert {run[-1].after.phase for run in runs} == {"victory", "defeat"}


def test_the_preview_is_what_happens(steps):
    for step in (step for step in steps if of_kind(events.WordCast, step)):
        before, _, run, _ = step
        shown = preview(before, step.move)
        assert run.hero.chain == shown.chain
        assert sum(event.damage for event in of_kind(events.Struck, step)) == shown.damage
        assert sum(event.amount for event in of_kind(events.Warded, step)) == shown.ward
        left = before.foe.health - shown.damage + shown.absorbed
        assert (left <= 0) == bool(of_kind(events.FoeFell, step))
        if left > 0 and run.foe.turn == before.foe.turn and not run.is_over:
            assert run.hero.energy == before.hero.energy - shown.cost
            assert run.hero.ward == before.hero.ward + shown.ward
            assert run.hero.health == before.hero.healed(shown.heal).health
            assert run.foe.health == left
            guard = 0 if shown.shatters_guard else before.foe.guard - shown.absorbed
            assert run.foe.guard == guard


def test_the_intent_is_what_happens(steps):
    for step in steps:
        acts = tuple(event.act for event in of_kind(events.FoeActed, step))
        assert acts in ((), foes.intent(step.before.foe)) or step.after.phase == "defeat"
    for before in [step.before for step in steps if step.before.phase == "battle"][::3]:
        hero, foe, run = before.hero, before.foe, after(before, END_TURN)
        assert run.hero.health == max(0, hero.health - max(0, foes.threat(foe) - hero.ward))
        if not run.is_over:
            amounts = {act.kind: act.amount for act in foes.intent(foe)}
            assert run.foe.guard == amounts.get("guard", 0)
            assert run.foe.health == foe.health + amounts.get("heal", 0)
            assert run.foe.attack == foe.attack + amounts.get("empower", 0)
            assert run.hero.energy == min(12, hero.energy + 6) - amounts.get("drain", 0)
            assert len(run.board.locked) == amounts.get("lock", len(run.board.locked))


def test_the_setup_and_the_moves_replay_to_the_same_states(runs):
    for steps in runs[:5]:
        last = steps[-1].after
        _, *replayed = replay(last.setup, last.moves, DEALER)
        assert replayed == [(step.after, step.caused) for step in steps]


def test_saving_and_loading_at_any_move_changes_nothing(steps):
    for index, step in enumerate(steps):
        loaded = codec.loads(Run, codec.dumps(step.before))
        assert loaded == step.before
        assert index % 10 or play(loaded, step.move, DEALER) == (step.after, step.caused)


def test_every_board_is_playable_without_its_locks(words, steps):
    for board in {step.after.board for step in steps}:
        assert meets(everyday_words(board, words.dictionary, tuning.LEAST), tuning.LEAST)
        assert len(set(board.charged)) == len(board.charged) <= tuning.MOST_CHARGES


def test_health_energy_and_gold_stay_in_range(steps):
    for run in (step.after for step in steps):
        hero = run.hero
        assert 0 <= hero.health <= hero.most_health
        assert (3 if run.phase == "battle" else 0) <= hero.energy <= 12
        assert min(hero.gold, hero.keys, hero.ward, run.foe.guard, run.foe.health) >= 0


@given(st.data())
def test_any_move_is_played_or_refused_and_the_old_state_stands(steps, data):
    run = steps[data.draw(st.integers(0, len(steps) - 1))].after
    move = data.draw(st.builds(Move, st.sampled_from(Verb), st.tuples(*[st.integers(-1, 16)] * 3)))
    saved = codec.dumps(run)
    for tried in (move, Move(move.verb), move._replace(picks=move.picks[:1])):
        with suppress(IllegalMoveError):
            assert play(run, tried, DEALER)[0].moves == run.moves + tried.notation
    assert codec.dumps(run) == saved


@given(st.data())
def test_a_damaged_save_is_refused_or_can_be_played(steps, data):
    saved = json.loads(codec.dumps(steps[data.draw(st.integers(0, len(steps) - 1))].before))
    part = saved[data.draw(st.sampled_from(["hero", "foe", "board", "battle", "camp"]))]
    junk = st.sampled_from([0, -1, 17, 10**8, "", "x", "É" * 16, [], [3, 3], ["rook"], None])
    part[data.draw(st.integers(0, len(part) - 1))] = data.draw(junk)
    with suppress(codec.DecodeError):
        run = codec.decode(Run, saved)
        move = bots.next_move(bots.regular, run, DEALER, Rng(1))
        with suppress(IllegalMoveError):
            assert play(run, move, DEALER)[0].moves.startswith(run.moves)


@pytest.mark.parametrize("notation", ["s012", "S01g", "Z", "S" + "0" * 17, " E"])
def test_bad_notation_is_refused(notation):
    with pytest.raises(IllegalMoveError):
        list(read_moves(notation))


def test_rage_ends_even_a_battle_of_nothing_but_wards():
    run = start(Setup(1, "apprentice", ()), DEALER)
    run = replace(run, hero=run.hero._replace(relics=("wax_seal", "amber", "golden_link")))
    rng = Rng(1)
    while not run.is_over:
        move = bots.next_move(bots.regular, run, DEALER, rng)
        run = after(run, cast(move.picks, ward=True) if move.is_cast else move)
    assert (run.phase, run.foe.turn < 40) == ("defeat", True)
