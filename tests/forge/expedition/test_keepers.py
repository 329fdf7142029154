"""Rulebook 3's fights: phases, rules, answers, and the moments for a ward, a surge and a key."""

from dataclasses import replace

import pytest

from game.forge.rules.battle import foes, wording
from game.forge.rules.battle.coaching import tip_for
from game.forge.rules.battle.damage import preview
from game.forge.rules.battle.favour import favours
from game.forge.rules.battle.fight import can_use_key
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.battle.review import best_instead_of, fighter, verdict
from game.forge.rules.board.grid import Board
from game.forge.rules.expedition.keepers import PHASES
from game.forge.rules.expedition.strength import roused_by
from game.forge.rules.expedition.tuning import MOST_ROUSED
from game.forge.rules.expedition.wording import rousing
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.moves import Move, Verb, cast
from game.forge.rules.model.rulebooks import EXPEDITION
from game.forge.rules.run import play
from tests.forge.scenes import (
    DEALER,
    END_TURN,
    NEWEST,
    TILES,
    after,
    facing,
    fighting,
    setting_out,
    spell,
)
from tools.balance.bots import ONWARD

UNLOCK = Move(Verb.USE_KEY)


def shown(run, word, **how):
    return preview(run, spell(run, word, **how))


def told(run, move):
    return wording.told(play(run, move, DEALER)[1])


def ranked(rank):
    return {name: c for name, c in ALL_CREATURES.items() if c.haunt and c.haunt.rank == rank}


def test_every_keeper_has_phases_with_rules_of_their_own_and_answers_each_break_with_a_blow():
    rules = [phase.rule.text for keeper in ranked("keeper") for phase in PHASES[keeper]]
    assert len(set(rules)) == len(rules) == 24
    for keeper in ranked("keeper"):
        blows = [foes.answer_threat(facing(keeper, n + 1).foe) for n in range(len(PHASES[keeper]))]
        assert all(blows[:-1])
        assert blows[-1] == 0


def test_every_elite_opens_with_a_move_that_is_no_blow():
    for elite in ranked("elite").values():
        assert elite.opening
        assert not any(act.kind in foes.BLOWS for act in elite.opening)


def test_a_huge_word_ends_only_a_phase_pays_gold_and_is_answered_as_shown():
    run = facing("slate_golem", base_damage=9000, gold=0)
    blow = foes.answer_threat(run.foe)
    assert f"Breaks it: you take {blow}" in wording.cautions(run, shown(run, "plane"))
    broken = after(run, "plane")
    assert (broken.phase, broken.foe.phase, broken.foe.health) == ("battle", 2, 500)
    assert (broken.hero.health, broken.hero.gold) == (run.hero.health - blow, 10)
    assert broken.hero.energy == 8 - 4 + 6
    assert broken.tally.score > 9000


def test_a_ward_meets_an_answer_and_without_one_the_preview_warns_of_death():
    run = facing("gargoyle", health=1)
    run = replace(run, hero=run.hero._replace(health=5))
    assert "Its answer kills you" in wording.cautions(run, shown(run, "plan"))
    assert after(run, "plan").phase == "defeat"
    assert after(replace(run, hero=run.hero._replace(ward=99)), "plan").hero.health == 5


def test_only_the_last_phase_fells_a_keeper_and_grows_what_feeds_on_kills():
    first, last = (facing("indexer", phase, health=1, relics=("annuity",)) for phase in (1, 2))
    assert (after(first, "plan").phase, after(first, "plan").hero.grown) == ("battle", ())
    assert (after(last, "plan").phase, after(last, "plan").hero.grown) == (
        "spoils",
        (("annuity", 1),),
    )


def test_each_phase_has_its_own_turns_before_rage():
    run = facing("gargoyle", health=1)
    broken = after(replace(run, foe=run.foe._replace(turn=5)), "plan")
    assert broken.foe.rages_from - broken.foe.turn == run.foe.rages_from - run.foe.turn


def test_a_silenced_relic_does_nothing_until_the_keeper_lets_go():
    run = facing("kraken", health=1, relics=("great_bellows", "ribbon"))
    assert "Long Ribbon" not in dict(shown(run, "plane").worth.bonuses)
    assert "Great Bellows falls silent" in told(run, spell(run, "plane"))
    assert preview(after(run, "plane"), cast((0, 1, 2), surge=True)).cost == 3 + 4
    last = facing("kraken", 3, health=1, relics=("samovar", "ribbon"))
    assert after(last, "plan").hero.silenced == ()


def test_a_key_lifts_a_keepers_rule_for_one_turn():
    run = facing("redactor", 2)
    unlocked = after(run, UNLOCK)
    assert [shown(each, "plane").damage for each in (run, unlocked)] == [2, 11]
    assert not can_use_key(replace(unlocked, hero=run.hero))
    assert "Blacked Out" in dict(shown(after(unlocked, END_TURN), "plane").worth.percentages)
    freed = after(facing("kraken", relics=("ribbon",)), UNLOCK)
    assert (freed.hero.silenced, after(freed, END_TURN).hero.silenced) == ((), ("ribbon",))


@pytest.mark.parametrize(("rulebook", "ward"), [(EXPEDITION, 18 * 2 * 2), (NEWEST, 18)])
def test_a_ward_adds_up_its_bonuses_but_takes_no_factor_of_the_chain_or_a_strikers_relic(
    rulebook, ward
):
    run = fighting(rulebook=rulebook, relics=("ribbon", "doorstop"), chain=200)
    assert (shown(run, "plane").damage, shown(run, "plane", ward=True).ward) == (72, ward)


def test_a_ward_that_strikes_says_for_how_much():
    run = fighting(relics=("bramble",), chain=200)
    assert wording.cautions(run, shown(run, "plane", ward=True)) == ["Strikes for 8"]


def test_a_surge_doubles_a_word_and_shatters_guard():
    run = fighting()
    run = replace(run, foe=run.foe._replace(guard=90))
    assert [shown(run, "plane", surge=surge)[3:6] for surge in (False, True)] == [
        (11, 11, False),
        (22, 0, True),
    ]


def test_a_scramble_puts_out_fires_and_keeps_the_chain_and_the_gems():
    board = (
        Board(TILES, locked=(1,), lock_turns=2).with_marks("fire", [2, 3]).with_marks("ruby", [4])
    )
    run = after(fighting(board=board, chain=175), Move(Verb.SCRAMBLE))
    assert (run.hero.chain, run.board.marks, run.board.locked) == (175, ((4, "ruby"),), ())


def test_a_gem_that_gives_way_is_announced():
    run = fighting(board=Board(TILES).with_marks("topaz", range(11, 16)))
    assert "One topaz is lost" in told(run, spell(run, "planet"))


def test_a_diamond_that_replaces_another_is_no_loss():
    state = NextState(fighting(board=Board(TILES).with_marks("diamond", [15])), DEALER)
    state.scatter(["diamond"], state.rng("gems"))
    assert (len(state.board.marked("diamond")), state.events) == (1, [])


@pytest.mark.parametrize(("rulebook", "lost"), [(EXPEDITION, 1), (NEWEST, 0)])
def test_poison_spares_gems_or_else_says_what_it_took(rulebook, lost):
    run = fighting("blot_toad", Board(TILES).with_marks("ruby", [0, 4, 8, 12]), rulebook=rulebook)
    assert len(after(run, END_TURN).board.marked("ruby")) == 4 - lost
    assert told(run, END_TURN).count("One ruby is lost") == lost


@pytest.mark.parametrize(("bounty", "posted"), [("elephant", "elephant"), ("lighthouse", "")])
def test_the_gerund_grinder_plants_its_letters_beside_a_bounty_or_instead(bounty, posted):
    run = setting_out(starting_relic="gerund", bounties=(bounty,))
    assert run.battle.bounty == posted
    assert all(any(run.board.paths_through(letters)) for letters in ("ing", posted or "ing"))


def test_stronger_strikes_rouse_an_act_but_never_by_as_much_as_they_have_gained():
    might = range(50, 3000, 50)
    health = [100 + roused_by((strike,) * 10, act=2) for strike in might]
    words = [amount / strike for amount, strike in zip(health, might, strict=True)]
    assert (roused_by((20,), act=2), health[-1]) == (0, 100 + MOST_ROUSED)
    assert (health, words) == (sorted(health), sorted(words, reverse=True))


def test_a_roused_act_says_why_and_by_how_much():
    run = fighting()
    assert rousing(run) == ""
    assert rousing(replace(run, trail=run.trail._replace(roused=140))) == (
        "Your strong words roused this act: foes have ×2.4 health and 14% more gold."
    )


@pytest.mark.parametrize("keeper", ["sphinx", "redactor"])
def test_a_victory_names_its_keeper_with_one_article(keeper):
    won = replace(facing(keeper), phase="victory")
    assert wording.fate(won).startswith(f"The {keeper.title()} is undone")


def test_the_review_prices_words_with_the_relics_that_fought_and_names_a_weaker_path():
    run = fighting()
    won = after(replace(run, foe=run.foe._replace(health=1)), "plan", ONWARD)
    richer = after(
        replace(won, camp=won.camp._replace(in_chest=("doorstop",))), Move(Verb.TAKE_RELIC, (0,))
    )
    [made] = richer.battle.casts
    best = best_instead_of(made, fighter(richer), DEALER)
    assert best == best_instead_of(made, won.hero, DEALER)
    assert verdict(made, best._replace(word="plan")) == "You cast it by a weaker path, for 7"


@pytest.mark.parametrize(("creature", "is_marked"), [("mana_sprite", False), ("paper_rat", True)])
def test_the_tip_speaks_of_marks_only_if_the_board_has_some(creature, is_marked):
    run = fighting(creature)
    run = replace(run, tally=run.tally._replace(words="one two three four "))
    assert ("▲" in tip_for(run, DEALER).text) == is_marked


@pytest.mark.parametrize("rulebook", [EXPEDITION, NEWEST])
@pytest.mark.parametrize(("turn", "column"), [(1, 0), (2, 1), (4, 3), (5, 0)])
def test_the_anglers_lure_names_the_mark_that_its_moving_column_bears(rulebook, turn, column):
    run = fighting("angler", rulebook=rulebook)
    marks = favours(replace(run, foe=run.foe._replace(turn=turn)))
    assert "the ▲ column" in ALL_CREATURES["angler"].trait.text_on(turn)
    assert marks == {cell: ["trait"] for cell in range(column, 16, 4)}
