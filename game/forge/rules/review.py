"""After a battle: for each cast, the best everyday word that the board held."""

from typing import NamedTuple

from game.forge.rules.damage import spell_at, worth_of
from game.forge.rules.dealer import Dealer
from game.forge.rules.grid import Path, tiles_for
from game.forge.rules.state import Cast, Hero


class Best(NamedTuple):
    word: str
    path: Path
    power: int


def best_instead_of(cast: Cast, hero: Hero, dealer: Dealer) -> Best | None:
    """Priced as the cast itself was, ward or strike, surged or not, so that the two compare."""
    board = cast.moment.board

    def priced(path: Path) -> Best:
        spell = spell_at(cast.moment, path, cast.is_ward, cast.is_surged)
        return Best(spell.word, path, worth_of(spell, hero).power)

    options = (
        priced(path)
        for word in dealer.suggestions(board)
        for path in board.paths_through(tiles_for(word) or word)
    )
    return max(options, key=lambda best: best.power, default=None)
