"""Gems, hexes, inks and the heroes' rules, a move at a time."""

from dataclasses import replace

import pytest

from game.forge.rules.battle import foes
from game.forge.rules.battle.damage import preview
from game.forge.rules.battle.review import best_instead_of
from game.forge.rules.board.grid import GEMS, Board
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.model.creatures import Act
from game.forge.rules.model.moves import IllegalMoveError, Move, Verb, cast
from tests.forge.scenes import DEALER, END_TURN, TILES, after, fighting, scene, spell


def marked(mark, *cells):
    return Board(TILES).with_marks(mark, cells)


def inked(run, *cells, letter=""):
    return after(run, Move(Verb.USE_INK, (0, *cells), letter))


def vowels_on(run):
    return sum(map(run.board.tiles.count, "aeiou"))


@pytest.mark.parametrize(
    ("word", "health", "gems"),
    [
        ("plan", 60, []),
        ("plane", 60, ["topaz"]),
        ("plane", 30, ["emerald"]),
        ("planet", 60, ["ruby"]),
    ],
)
def test_a_long_strike_leaves_a_gem(word, health, gems):
    assert [mark for _, mark in after(fighting(health=health), word).board.marks] == gems


def test_a_ward_leaves_no_gem_and_neither_does_classic():
    run = fighting()
    assert after(run, spell(run, "planet", ward=True)).board.marks == ()
    assert after(scene(), "planet").board.marks == ()


def test_gems_give_damage_gold_and_health():
    assert after(fighting(board=marked("ruby", 0, 1)), "plan").foe.health == 500 - 7 * 180 // 100
    assert after(fighting(board=marked("topaz", 0), gold=0), "plan").hero.gold == 3
    assert after(fighting(board=marked("emerald", 0), health=9), "plan").hero.health == 11


def test_a_diamond_is_cast_as_any_letter_and_no_other_tile_is():
    run = fighting(board=marked("diamond", 0))
    assert after(run, cast((0, 1, 2, 3), blank="c")).words == ["clan"]
    assert after(run, cast((0, 1, 2, 3), blank="x")).board.tiles == TILES
    with pytest.raises(IllegalMoveError, match="Only a diamond"):
        after(fighting(), cast((0, 1, 2, 3), blank="c"))


def test_gems_are_carried_to_the_next_battle_and_hexes_are_not():
    run = fighting(board=marked("ruby", 15).with_marks("poison", [14]))
    run = after(replace(run, foe=run.foe._replace(health=1)), "plan")
    run = replace(run, phase="map", trail=run.trail._replace(lanes=(0, 1)))
    assert after(run, Move(Verb.ENTER, (1,))).board.marks == ((15, "ruby"),)


def test_a_tile_left_burning_is_part_of_the_intent_and_casting_it_puts_it_out():
    run = fighting(board=marked("fire", 0, 15))
    assert foes.intent(run.foe, run.board)[0] == Act("scorch", 3, hits=2)
    assert after(run, END_TURN).hero.health == run.hero.health - 6
    assert after(run, "plan", END_TURN).hero.health == run.hero.health - 3


def test_poison_hurts_but_never_kills():
    board = marked("poison", 0, 1, 2, 3)
    assert after(fighting(board=board, health=20), "plan").hero.health == 12
    assert after(fighting(board=board, health=3), "plan").hero.health == 1


def test_a_thief_takes_as_many_vowels_as_it_says():
    run = fighting("magpie")
    assert vowels_on(after(run, END_TURN)) == vowels_on(run) - 2


def test_inks_change_and_swap_tiles_for_no_energy():
    changed = inked(fighting(inks=("vermilion",)), 0, letter="c")
    assert (changed.board.tiles, changed.hero.energy) == ("c" + TILES[1:], 8)
    swapped = inked(fighting(inks=("quicksilver", "indigo")), 0, 15)
    assert (swapped.board.tiles, swapped.hero.inks) == (f"s{TILES[1:15]}p", ("indigo",))


def test_an_ink_will_not_spell_an_offensive_line():
    with pytest.raises(IllegalMoveError, match="will not take"):
        inked(fighting(board=Board("spit" + TILES[4:]), inks=("vermilion",)), 1, letter="h")


def test_moonlight_points_to_the_best_word_until_the_board_changes():
    run = inked(fighting(inks=("moonlight",)))
    struck = after(run, cast(run.battle.hint))
    [made] = struck.battle.casts
    assert best_instead_of(made, struck.hero, DEALER).power == made.power
    assert struck.battle.hint == ()


def test_iron_gall_doubles_one_word_only():
    run = inked(fighting(inks=("iron_gall",)))
    assert preview(run, spell(run, "plan")).damage == 14
    assert after(run, "plan").battle.boost == 100


def test_the_other_inks_give_energy_a_ward_a_clean_board_and_rubies():
    assert inked(fighting(inks=("saffron",))).hero.energy == 12
    warded = inked(fighting("gargoyle", inks=("indigo",)))
    assert after(warded, END_TURN).hero.health == warded.hero.health
    hexed = marked("fire", 1)._replace(locked=(2,), lock_turns=1)
    clean = inked(fighting(board=hexed, inks=("lemon",)))
    assert (clean.board, clean.hero.chain) == (Board(TILES), 200)
    assert len(inked(fighting(inks=("carmine",))).board.marked(*GEMS)) == 3


def test_each_hero_favours_another_word():
    def shown(hero, word, **how):
        run = fighting(rules=(hero,), energy=10)
        return preview(run, spell(run, word, **how))

    assert shown("archivist", "plane").damage == 2 * shown("courier", "plane").damage
    assert (shown("courier", "plan").cost, shown("archivist", "plan").cost) == (3, 4)
    assert shown("courier", "ate").chain == 125
    assert shown("stormbinder", "plan", ward=True).leaves == ("charge",) * 3


def test_a_relic_grows_with_strikes_and_says_so():
    run = fighting(relics=("commonplace",))
    assert after(run, spell(run, "planet", ward=True)).hero.grown == ()
    assert after(run, "planet").hero.relic("commonplace").text.startswith("+6 with five letters")


@pytest.mark.parametrize("relic", FINDS)
def test_a_ward_earns_no_gold_health_or_growth_so_stalling_cannot_pay(relic):
    run = fighting(relics=(relic,), health=20)
    for path in DEALER.suggestions(run.board).values():
        shown = preview(run, cast(path, ward=True))
        assert (shown.gold, shown.heal, shown.grows) == (0, 0, ())


def test_the_review_offers_no_word_that_there_was_no_energy_for():
    for run in (scene(energy=4), fighting(energy=4)):
        [made] = after(run, "plan").battle.casts
        assert len(best_instead_of(made, run.hero, DEALER).word) == 5
