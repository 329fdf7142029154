from dataclasses import replace

import pytest

from game.forge.rules.battle.damage import preview
from game.forge.rules.board.grid import Board
from game.forge.rules.classic import camp
from game.forge.rules.classic.records import MILESTONES, Records, relic_pool
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.model.moves import IllegalMoveError, Move, Verb, cast
from game.forge.rules.model.state import Battle, Foe, Setup
from game.forge.rules.run import start
from tests.forge.scenes import DEALER, END_TURN, NOT_A_WORD, PLAIN_FOE, TILES, after, scene, spell

ONWARD, OPEN_CHEST = Move(Verb.ONWARD), Move(Verb.OPEN_CHEST)


def at_camp(**hero):
    return after(scene(phase="spoils", battle=Battle(1, 3), **hero), ONWARD)


# A relic, letters that it favours, and letters that it does not.
@pytest.mark.parametrize(
    ("relic", "favoured", "other"),
    [
        ("twin_quills", (9, 5, 10), "plan"),
        ("lipogram", "plan", "plane"),
        ("singing_bowl", "ate", "tea"),
        ("choir_bell", "quite", "quit"),
        ("flint", "plan", "plane"),
        ("serpent_ring", "star", "rat"),
        ("ouroboros", "tat", "rat"),
        ("gilded_nib", "plan", "rat"),
        ("stiletto", "plan", "plane"),
        ("pentacle", "plane", "planet"),
        ("red_thread", "planet", "plane"),
        ("leech_jar", "planet", "plane"),
        ("buckler", "plane", "plan"),
        ("set_square", "plan", "rat"),
        ("bishop", (0, 5, 10, 15), "plan"),
        ("rook", "plan", "plane"),
        ("plumb_line", (0, 4, 8, 12), "plan"),
        ("spyglass", "plan", (0, 4, 8, 12)),
        ("labyrinth", (5, 6, 10), (5, 6, 7)),
        ("compass", (0, 1, 5), "plan"),
    ],
)
def test_a_relic_rewards_its_own_kind_of_word(relic, favoured, other):
    def gain(trace):
        move = spell(scene(), trace) if isinstance(trace, str) else cast(trace)
        held, plain = preview(scene(relics=(relic,)), move), preview(scene(), move)
        return held.damage + held.ward + held.heal + held.gold - plain.damage

    assert gain(favoured) > 0
    assert gain(other) == 0


@pytest.mark.parametrize(
    ("relic", "tiles", "favoured", "other"),
    [
        ("hourglass", "bakezzzdzzzzzzzz", "baked", "bake"),
        ("loupe", "bakezzzdzzzzzzzz", "bake", "zzzd"),
        ("ladder", "bakezzzdzzzzzzzz", "baked", "bake"),
        ("daisy_chain", "nestzzzzzzzzzzzz", "nest", "est"),
        ("echo_shell", "pestzzzzzzzzzzzz", "pest", "est"),
    ],
)
def test_a_relic_rewards_a_word_that_follows_plan(relic, tiles, favoured, other):
    def gain(word):
        run = replace(after(scene(energy=12), "plan"), board=Board(tiles))
        held = replace(run, hero=run.hero._replace(relics=(relic,)))
        return preview(held, spell(run, word)).damage - preview(run, spell(run, word)).damage

    assert gain(favoured) > 0
    assert gain(other) == 0


def test_relics_that_depend_on_the_moment():
    def damage(run):
        return preview(run, cast((0, 1, 2, 3, 6))).damage

    first = scene(relics=("drop_cap", "metronome"), energy=12)
    second = replace(after(first, "rat"), board=Board(TILES))
    assert [damage(first), damage(second), damage(after(second, END_TURN))] == [16, 14, 11]
    assert [damage(scene(relics=("blood_ink",), health=health)) for health in (31, 30)] == [11, 17]
    assert damage(scene(Board(TILES, charged=(0, 1)), relics=("storm_jar",))) == 11 + 2 * (2 + 4)


def test_relics_for_wards():
    move = cast((0, 1, 2, 3, 6, 5), ward=True)
    assert after(scene(relics=("wax_seal",)), move).hero.ward == 20
    assert after(scene(relics=("briar",)), move).foe.health == 499
    assert after(scene(relics=("amber",)), move, END_TURN).hero.ward == 6


def test_relics_that_bend_a_rule():
    assert after(scene(relics=("bookmark",), chain=150), "rat").hero.chain == 175
    assert after(scene(relics=("blotter",), chain=150), cast(NOT_A_WORD)).hero.chain == 150
    assert after(scene(relics=("golden_link",), chain=200), "plan").hero.chain == 225
    assert preview(scene(relics=("bellows",)), cast((0, 1, 2), surge=True)).cost == 5
    assert after(scene(foe=PLAIN_FOE._replace(guard=50), relics=("awl",)), "plan").foe.health == 492
    assert after(scene(phase="spoils", relics=("candle",)), ONWARD).hero.energy == 9
    won = after(scene(foe=Foe("mimic", 1, 1, 1), relics=("teapot",), health=10), "plan")
    assert won.hero.health == 14
    assert camp.whetting(scene(relics=("library_card",)).hero).price == 34


def test_an_apprentice_wears_spectacles_once():
    assert start(Setup(1, "apprentice", (), "spectacles"), DEALER).hero.relics == ("spectacles",)


def test_healing_is_sold_by_the_point_up_to_what_is_needed_and_affordable():
    buy = Move(Verb.BUY_HEALING)
    for health, gold, expected in [(10, 99, (25, 84)), (55, 99, (60, 94)), (10, 4, (14, 0))]:
        hero = after(at_camp(health=health, gold=gold), buy).hero
        assert (hero.health, hero.gold) == expected
    with pytest.raises(IllegalMoveError, match="full health"):
        after(at_camp(gold=99), buy)
    with pytest.raises(IllegalMoveError, match="you have 0"):
        after(at_camp(health=10), buy)


def test_upgrades_cost_more_each_time():
    whet, vigour = Move(Verb.BUY_WHETTING), Move(Verb.BUY_VIGOUR)
    hero = after(at_camp(gold=200), whet, whet, vigour, vigour).hero
    assert (hero.base_damage, hero.most_health, hero.health) == (6, 76, 76)
    assert hero.gold == 200 - 40 - 50 - 30 - 40


def test_a_bought_relic_leaves_the_stall():
    run = at_camp(gold=60)
    first, second, third = run.visit.for_sale
    bought = after(run, Move(Verb.BUY_RELIC, (1,)))
    assert (bought.hero.relics, bought.visit.for_sale) == ((second,), (first, third))


def test_a_key_opens_a_chest_of_three_new_relics_and_one_must_be_taken():
    run = after(at_camp(keys=3, relics=("rook",)), OPEN_CHEST)
    assert len({*run.visit.in_chest, *run.visit.for_sale, "rook"}) == 7
    with pytest.raises(IllegalMoveError, match="Take a relic"):
        after(run, ONWARD)
    take = Move(Verb.TAKE_RELIC, (2,))
    assert after(run, take).hero.relics == ("rook", run.visit.in_chest[2])
    with pytest.raises(IllegalMoveError, match="no chest left"):
        after(run, take, OPEN_CHEST, take, OPEN_CHEST)


def test_no_key_is_wasted_on_an_empty_chest():
    with pytest.raises(IllegalMoveError, match="no chest left"):
        after(at_camp(keys=1, relics=tuple(RELICS)[3:]), OPEN_CHEST)


def test_milestones_widen_a_first_pool_of_thirty_to_every_relic():
    assert len(relic_pool(Records())) >= 30
    assert Records().unlocked == ()
    assert Records(deepest_floor=3).unlocked == MILESTONES[0].relics
    assert relic_pool(Records(9, 9, 999, 10, "aardvarks", "zebra", 999)) == tuple(RELICS)


def test_records_count_a_run_and_never_fall():
    run = after(scene(foe=Foe("unwritten", 1, 1, 1), battle=Battle(10, 3)), "planet")
    old = Records(3, 0, 40, 4, "quest", "quest", 99, {"archivist": 5, "apprentice": 7})
    new = old.after(run)
    scores = {"archivist": run.tally.score, "apprentice": 7}
    assert new == Records(4, 1, 41, 10, "planet", "quest", 99, scores)
    assert new.merged(old) == old.merged(new) == new.merged(new) == new
