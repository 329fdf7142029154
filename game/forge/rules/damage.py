"""What a word is worth. The builder shows a `Preview`, and a cast carries out the same one."""

from typing import NamedTuple

from game.forge.rules import tuning
from game.forge.rules.creatures import CREATURES
from game.forge.rules.grid import Path
from game.forge.rules.moves import Move
from game.forge.rules.relics import Perk, effects_of
from game.forge.rules.spell import Effect, Moment, Spell, charges
from game.forge.rules.state import Hero, Run


class Term(NamedTuple):
    name: str
    amount: int


class Worth(NamedTuple):
    """`power` is the sum of the bonuses times every percentage, rounded down once."""

    bonuses: list[Term]
    percentages: list[Term]
    power: int
    boons: list[tuple[Effect, int]]  # each effect that matched, and how many times


class Preview(NamedTuple):
    """Worked out as though the letters were a word, so that it gives nothing away."""

    word: str
    cost: int
    worth: Worth
    damage: int
    absorbed: int
    shatters_guard: bool
    ward: int
    heal: int
    gold: int
    chain: int


def moment_of(run: Run) -> Moment:
    hero, foe = run.hero, run.foe
    words = [cast for cast in run.battle.casts if cast.power]
    this_turn = sum(
        (cast.moment.turn, cast.moment.creature) == (foe.turn, foe.creature) for cast in words
    )
    previous = words[-1].word if words else ""
    wounded = hero.health * 2 <= hero.most_health
    return Moment(run.board, foe.creature, hero.chain, foe.turn, this_turn, previous, wounded)


def spell_at(moment: Moment, path: Path, is_ward: bool = False, is_surged: bool = False) -> Spell:
    return Spell(moment.board.word(path), path, is_ward, is_surged, moment)


def length_bonus(length: int) -> int:
    steps = max(0, length - tuning.SHORTEST_WORD)
    beyond = max(0, steps + 1 - len(tuning.LENGTH_BONUSES))
    return tuning.LENGTH_BONUSES[steps - beyond] + beyond * tuning.EACH_FURTHER_LETTER


def energy_cost(hero: Hero, length: int, is_surged: bool = False) -> int:
    steps = min(max(0, length - tuning.SHORTEST_WORD), len(tuning.WORD_COSTS) - 1)
    return tuning.WORD_COSTS[steps] + (surge_cost(hero) if is_surged else 0)


def surge_cost(hero: Hero) -> int:
    return tuning.SURGE_COST - hero.perk(Perk.CHEAPER_SURGE)


def worth_of(spell: Spell, hero: Hero) -> Worth:
    rare_letters = sum(map(spell.word.count, tuning.RARE_LETTERS))
    bonuses = [
        Term("base", hero.base_damage),
        Term("length", length_bonus(len(spell.word))),
        Term("rare", rare_letters * tuning.RARE_LETTER_BONUS),
        Term("charge", charges(spell) * tuning.CHARGE_BONUS),
    ]
    percentages = [
        Term("chain", spell.moment.chain),
        Term("surge", tuning.SURGE_PERCENT if spell.is_surged else 100),
    ]
    trait = CREATURES[spell.moment.creature].trait
    boons = []
    for name, effect in (*effects_of(hero.relics), *((trait.name, e) for e in trait.effects)):
        if times := effect.matches(spell):
            bonuses.append(Term(name, effect.plus * times))
            percentages.append(Term(name, effect.percent))
            boons.append((effect, times))
    bonuses = [term for term in bonuses if term.amount]
    percentages = [term for term in percentages if term.amount != 100]
    power = sum(term.amount for term in bonuses)
    for term in percentages:
        power *= term.amount
    return Worth(bonuses, percentages, max(1, power // 100 ** len(percentages)), boons)


def preview(run: Run, move: Move) -> Preview:
    hero = run.hero
    spell = spell_at(moment_of(run), move.picks, move.is_ward, move.is_surged)
    worth = worth_of(spell, hero)
    damage = worth.power * hero.perk(Perk.THORNS_PERCENT) // 100 if move.is_ward else worth.power
    pierces = not move.is_ward and bool(charges(spell) or hero.perk(Perk.PIERCES_GUARD))
    return Preview(
        word=spell.word,
        cost=energy_cost(hero, len(spell.word), move.is_surged),
        worth=worth,
        damage=damage,
        absorbed=0 if pierces else min(damage, run.foe.guard),
        shatters_guard=pierces and run.foe.guard > 0,
        ward=worth.power * move.is_ward + sum(boon.ward * times for boon, times in worth.boons),
        heal=sum(boon.heal * times for boon, times in worth.boons),
        gold=sum(boon.gold * times for boon, times in worth.boons),
        chain=_chain_after(spell.word, hero),
    )


def _chain_after(word: str, hero: Hero) -> int:
    if len(word) < tuning.CHAINING_LENGTH and not hero.perk(Perk.SHORT_WORDS_KEEP_CHAIN):
        return tuning.NO_CHAIN
    return min(hero.chain + tuning.CHAIN_STEP, tuning.LONGEST_CHAIN + hero.perk(Perk.LONGER_CHAIN))
