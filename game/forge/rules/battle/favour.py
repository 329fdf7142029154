"""Which tiles the board marks, because a trait or a relic counts them."""

from collections.abc import Iterable
from typing import Literal

from game.forge.rules.battle.damage import moment_of
from game.forge.rules.battle.foes import trait_of
from game.forge.rules.model.catalogue import effects_of
from game.forge.rules.model.spell import Cells, Effect, Letters
from game.forge.rules.model.state import Run

Favour = Literal["trait", "relic", "shunned", "banned"]

BANNED_PERCENT = 25  # A tile that leaves a word no more than this is as good as forbidden.


def favours(run: Run) -> dict[int, list[Favour]]:
    """A hidden tile has none, since a mark would give its letter away."""
    hero, moment = run.hero, moment_of(run)
    held = effects_of(hero.in_force, hero.improved, hero.grown, hero.revision)
    sources: dict[Favour, Iterable[Effect]] = {
        "trait": trait_of(run.foe).effects,
        "relic": [effect for _, effect in held],
    }
    marks: dict[int, list[Favour]] = {}
    for source, effects in sources.items():
        for effect in effects:
            if isinstance(effect.matches, Cells | Letters):
                harm: Favour = "banned" if effect.percent <= BANNED_PERCENT else "shunned"
                favour = harm if effect.is_harmful else source
                for cell in {*effect.matches.cells(moment)} - {*run.board.marked("fog")}:
                    if favour not in marks.setdefault(cell, []):
                        marks[cell].append(favour)
    return marks
