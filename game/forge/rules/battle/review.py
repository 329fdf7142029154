"""The best everyday word that a board holds: for the review after a battle, and for a hint."""

from typing import NamedTuple

from game.forge.rules.battle.damage import energy_cost, spell_at, worth_of
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.board.grid import Path, tiles_for
from game.forge.rules.model.spell import Moment
from game.forge.rules.model.state import Cast, Hero, Run


class Best(NamedTuple):
    word: str
    path: Path
    power: int


def best_word(
    moment: Moment, hero: Hero, dealer: Dealer, is_ward: bool = False, is_surged: bool = False
) -> Best | None:
    """Finds the strongest everyday word that there is energy for."""

    def priced(path: Path) -> Best:
        spell = spell_at(moment, path, is_ward, is_surged)
        return Best(spell.word, path, worth_of(spell, hero).power)

    options = (
        priced(path)
        for word in dealer.suggestions(moment.board)
        if energy_cost(hero, len(word), is_surged) <= moment.energy
        for path in moment.board.paths_through(tiles_for(word) or word)
    )
    return max(options, key=lambda best: best.power, default=None)


def best_instead_of(cast: Cast, hero: Hero, dealer: Dealer) -> Best | None:
    """Prices each word as the cast was, ward or strike, surged or not, so that the two compare."""
    # A cast that the first release saved has no energy noted, but there was enough for it.
    energy = cast.moment.energy or energy_cost(hero, len(cast.word), cast.is_surged)
    moment = cast.moment._replace(energy=energy)
    hero = hero._replace(silenced=moment.silenced)
    return best_word(moment, hero, dealer, cast.is_ward, cast.is_surged)


def fighter(run: Run) -> Hero:
    """Returns the hero with the relics that the last battle was fought with."""
    return run.battle.fought_by or run.hero


def verdict(cast: Cast, best: Best) -> str:
    """Says how a cast compares with the best word."""
    if best.power <= cast.power:
        return "You found the best word there"
    if not cast.power:
        return f"You tried {cast.word.upper()}"
    if cast.word == best.word:
        return f"You cast it by a weaker path, for {cast.power}"
    return f"You cast {cast.word.upper()} for {cast.power}"
