from dataclasses import replace
from itertools import pairwise

import pytest

from game.forge.rules.battle import foes
from game.forge.rules.battle.damage import Term, length_bonus, preview
from game.forge.rules.battle.review import best_instead_of
from game.forge.rules.board.grid import Board
from game.forge.rules.classic.floors import KEEPERS
from game.forge.rules.classic.rulebook import creature_for
from game.forge.rules.model import events
from game.forge.rules.model.creatures import CREATURES, Act
from game.forge.rules.model.moves import IllegalMoveError, Move, Verb, cast
from game.forge.rules.model.state import Battle, Foe, Setup
from game.forge.rules.run import play, start
from tests.forge.scenes import DEALER, END_TURN, NOT_A_WORD, PLAIN_FOE, TILES, after, scene, spell


def test_length_bonuses():
    assert [length_bonus(n) for n in range(3, 11)] == [0, 3, 7, 12, 18, 25, 33, 41]


@pytest.mark.parametrize(("word", "cost"), [("pla", 3), ("plan", 4), ("plane", 4), ("planet", 5)])
def test_longer_words_cost_more(word, cost):
    run = scene()
    assert preview(run, spell(run, word)).cost == cost
    assert preview(run, spell(run, word, surge=True)).cost == cost + 4


def test_damage_is_the_sum_times_chain_times_surge_rounded_down():
    run = scene(Board(TILES, charged=(10, 0)), chain=125)
    worth = preview(run, cast((11, 14, 10), surge=True)).worth
    assert worth.bonuses == [Term("base", 4), Term("length", 3), Term("rare", 4), Term("charge", 2)]
    assert worth.percentages == [Term("chain", 125), Term("surge", 150)]
    assert worth.power == 24


def test_the_chain_grows_to_double_and_a_short_word_is_cast_at_it_and_ends_it():
    assert after(scene(), "plan").hero.chain == 125
    assert after(scene(chain=200), "plan").hero.chain == 200
    ended = after(scene(chain=200), "rat")
    assert (ended.foe.health, ended.hero.chain) == (492, 100)


def test_the_chain_lasts_through_a_floor_and_no_longer():
    onward = Move(Verb.ONWARD)
    assert after(scene(phase="spoils", chain=175), onward).hero.chain == 175
    last_wave = scene(phase="spoils", battle=Battle(1, 3), chain=175)
    assert after(last_wave, onward, onward).hero.chain == 100


def test_a_failure_spends_energy_ends_the_chain_and_charges_its_tiles():
    run = after(scene(chain=150), cast(NOT_A_WORD))
    assert (run.hero.energy, run.hero.chain, run.foe.health) == (5, 100, 500)
    assert run.board == Board(TILES, charged=NOT_A_WORD)
    assert run.words == []


def test_guard_absorbs_unless_a_charged_tile_shatters_it():
    guarded = PLAIN_FOE._replace(guard=5)
    assert after(scene(foe=guarded), "plan").foe[1:5] == (498, 500, 10, 0)
    charged = scene(Board(TILES, charged=(0,)), foe=guarded._replace(guard=50))
    run, caused = play(charged, spell(charged, "plan"), DEALER)
    assert (run.foe.health, run.foe.guard) == (491, 0)
    assert events.GuardBroken(50) in caused


def test_a_ward_takes_the_blow_and_is_gone_next_turn():
    run = scene(foe=Foe("gargoyle", 99, 99, attack=10, turn=3))
    assert foes.intent(run.foe) == (Act("heavy", 23),)
    warded = after(run, cast((0, 1, 2, 3), ward=True))
    assert (warded.hero.ward, warded.foe.health) == (7, 99)
    hero = after(warded, END_TURN).hero
    assert (hero.health, hero.ward) == (44, 0)


def test_energy_carries_over_up_to_twelve_and_the_turn_ends_itself_under_three():
    assert after(scene(), END_TURN).hero.energy == 12
    run = after(scene(energy=6), "plan")
    assert (run.foe.turn, run.hero.energy) == (2, 8)


def test_a_drain_is_felt_even_on_a_full_bank():
    assert after(scene(foe=Foe("mana_sprite", 9, 9, 2), energy=12), END_TURN).hero.energy == 10


def test_locks_hold_for_two_turns():
    run = after(scene(foe=Foe("gargoyle", 99, 99, attack=1)), END_TURN)
    assert len(run.board.locked) == 2
    assert after(run, END_TURN).board.locked == run.board.locked
    assert after(run, END_TURN, END_TURN).board.locked == ()


def test_a_word_of_five_letters_or_a_key_shatters_the_locks():
    run = scene(Board(TILES, locked=(12, 13), lock_turns=2), keys=1)
    assert after(run, "plan").board.locked == (12, 13)
    assert after(run, "plane").board.locked == ()
    opened = after(run, Move(Verb.USE_KEY))
    assert (opened.board, opened.hero.keys, opened.hero.energy) == (Board(TILES), 0, 8)


def test_a_scramble_costs_three_and_the_chain():
    run = after(scene(chain=150), Move(Verb.SCRAMBLE))
    assert (run.hero.energy, run.hero.chain) == (5, 100)
    assert run.board.tiles != TILES


def test_rage_adds_a_quarter_each_turn_from_the_seventh():
    heavy = [foes.threat(Foe("gargoyle", 9, 9, 100, turn=turn)) for turn in (3, 7, 11)]
    assert heavy == [230, int(230 * 1.25), int(230 * 1.25**5)]


@pytest.mark.parametrize("creature", CREATURES)
def test_a_wind_up_names_the_blow_that_follows_and_every_pattern_attacks(creature):
    turns = [Foe(creature, 9, 9, 20, turn=turn) for turn in range(1, 14)]
    for foe, next_turn in pairwise(turns):
        for act in foes.intent(foe):
            assert act.kind != "wind_up" or foes.threat(next_turn) == act.amount
    assert any(map(foes.threat, turns[:5]))


@pytest.mark.parametrize("creature", CREATURES)
def test_every_trait_favours_some_words_over_others(creature):
    earlier = after(scene(energy=12), "plane")
    run = replace(earlier, board=Board(TILES), foe=Foe(creature, 99, 99, 1))
    plain = scene(chain=run.hero.chain)
    moves = [cast(path) for path in DEALER.suggestions(run.board).values()]
    ratios = [preview(run, move).damage / preview(plain, move).damage for move in moves]
    assert max(ratios) / min(ratios) > 1.4


def test_a_win_pays_gold_with_half_the_overkill_and_the_third_wave_a_key():
    dying = PLAIN_FOE._replace(health=2)
    won = after(scene(foe=dying, battle=Battle(4, 1)), "planet")
    assert (won.phase, won.hero.gold, won.hero.keys) == ("spoils", 11 + 7, 0)
    won = after(scene(foe=dying, battle=Battle(4, 3), chain=200), "planet")
    assert (won.hero.gold, won.hero.keys) == (22 + 10, 1)


def test_only_a_floors_first_long_word_drops_a_key():
    run = after(scene(energy=12), "planets")
    assert run.hero.keys == 1
    assert after(replace(run, board=Board(TILES)), "planets").hero.keys == 1


def test_the_boss_rises_once_and_the_hero_gets_a_turn_before_it_acts():
    run = scene(foe=Foe("redactor", 1, 99, 50), battle=Battle(10, 3), energy=4)
    risen = after(run, "plan")
    assert (risen.phase, risen.foe.creature, risen.foe.turn) == ("battle", "unwritten", 1)
    assert (risen.hero.health, risen.hero.energy) == (60, 6)
    beaten = replace(risen, board=Board(TILES), foe=risen.foe._replace(health=1))
    assert after(beaten, "plan").phase == "victory"


def test_each_floor_ends_with_its_keeper_after_two_from_above():
    setup = Setup(3, "archivist", ())
    for floor, keeper in enumerate(KEEPERS, 1):
        *lesser, last = (creature_for(setup, Battle(floor, wave)) for wave in (1, 2, 3))
        assert last == keeper
        assert set(lesser) <= set(KEEPERS[:floor])
    assert len(KEEPERS) == 10


def test_a_bounty_is_planted_and_pays_once():
    run = start(Setup(5, "archivist", (), bounties=("zephyr", "qat")), DEALER)
    run = replace(run, foe=PLAIN_FOE, hero=run.hero._replace(energy=12))
    paid, caused = play(run, spell(run, "zephyr"), DEALER)
    assert events.BountyClaimed("zephyr", 15) in caused
    assert after(replace(paid, board=run.board), "zephyr").hero.gold == paid.hero.gold == 15
    assert after(replace(paid, phase="spoils"), Move(Verb.ONWARD)).battle.bounty == ""


def test_the_review_prices_the_best_word_as_it_stood_at_that_cast():
    run = scene(foe=Foe("spectre", 500, 500, 1), relics=("rook",), chain=150)
    [played] = after(run, "rat").battle.casts
    best = best_instead_of(played, run.hero, DEALER)
    paths = DEALER.suggestions(run.board).values()
    assert best.power == preview(run, cast(best.path)).damage
    assert best.power >= max(preview(run, cast(path)).damage for path in paths) > played.power


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (cast((0, 1)), "three letters or more"),
        (cast((0, 2, 3)), "do not make a path"),
        (cast((12, 8, 9)), "do not make a path"),
        (cast((0, 1, 2, 3, 6, 5), surge=True), "takes 9 energy, and you have 8"),
        (Move(Verb.USE_KEY), "no key"),
        (Move(Verb.ONWARD), "cannot be done now"),
        (Move(Verb.END_TURN, (1,)), "not a move"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(scene(Board(TILES, locked=(12,), lock_turns=1)), move, DEALER)
