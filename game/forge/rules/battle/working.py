"""A traced word's preview in words: the terms of its sum, and what else each cast would do."""

from typing import Literal, NamedTuple

from game.forge.rules.battle import foes
from game.forge.rules.battle.damage import CastPreview, Worth
from game.forge.rules.battle.wording import cautions, times
from game.forge.rules.model import tuning
from game.forge.rules.model.state import Run

Density = Literal["names", "signs", "small signs"]

LONGEST_NAMED = 82  # characters; beyond that a sign stands for each name
MOST_SIGNS = 10  # at full size


class Source(NamedTuple):
    """A term comes from a source. A relic has an icon of its own, and any other a common sign."""

    text: str
    sign: str = ""
    icon: str = ""
    rarity: str | None = None


_SOURCES = {
    "base": Source("Every word starts from this.", "whetting"),
    "length": Source("Longer words add far more.", "length"),
    "rare": Source(f"+{tuning.RARE_LETTER_BONUS} for each J, Qu, X or Z.", "rare"),
    "charge": Source(f"+{tuning.CHARGE_BONUS} for each charged tile.", "charge"),
    "hidden": Source(f"+{tuning.FOG_BONUS} for each hidden tile.", "hide"),
    "ruby": Source(f"+{tuning.RUBY_PERCENT}% for each ruby.", "ruby"),
    "chain": Source("It rises with each word of four letters or more.", "chain"),
    "surge": Source("You pay for it in energy.", "charge"),
    "ink": Source("It lasts for this one word.", "ink"),
}


class Notes(NamedTuple):
    either: list[str]
    strike: list[str]
    ward: list[str]


def source_of(name: str, run: Run) -> Source:
    """Finds what the term of this name stands for: a rule, a relic, or else the foe's trait."""
    for relic in map(run.hero.relic, run.hero.in_force):
        if relic.name == name:
            return Source(relic.text, icon=relic.icon, rarity=relic.rarity)
    return _SOURCES.get(name) or Source(foes.trait_of(run.foe).text_on(run.foe.turn), "trait")


def written(worth: Worth) -> list[tuple[str, str, str]]:
    """Gives each term's figure, name and any closing bracket: `(4 base + 7 length) ×2 chain`."""
    (name, amount), *more = worth.bonuses
    terms = [(str(amount), name, ""), *((f"+ {plus}", each, "") for each, plus in more)]
    if more and worth.percentages:
        terms[0], terms[-1] = (f"({amount}", name, ""), (*terms[-1][:2], ")")
    return terms + [(times(percent), each, "") for each, percent in worth.percentages]


def density(terms: list[tuple[str, str, str]]) -> Density:
    if sum(len(figure) + len(name) + 2 for figure, name, _ in terms) <= LONGEST_NAMED:
        return "names"
    return "signs" if len(terms) <= MOST_SIGNS else "small signs"


def count_up(worth: Worth) -> list[tuple[str, str, int]]:
    """Lists each term's name and figure, with the total so far. The last total is the power."""
    steps, total, scale = [], 0, 1
    for name, amount in worth.bonuses:
        total += amount
        steps.append((name, f"+{amount}", total))
    for name, amount in worth.percentages:
        total, scale = total * amount, scale * 100
        steps.append((name, times(amount), max(1, total // scale)))
    return steps


def notes(run: Run, strike: CastPreview, ward: CastPreview) -> Notes:
    struck, warded = cautions(run, strike), cautions(run, ward)
    return Notes(
        [note for note in struck if note in warded],
        [note for note in struck if note not in warded],
        [note for note in warded if note not in struck],
    )


def cover(run: Run, ward: CastPreview) -> str:
    """Says how a ward would meet the coming blow. Burning tiles that it casts do no harm."""
    harm = foes.answer_threat if ward.ends_phase else foes.threat
    if harm(run.foe, run.board) <= run.hero.ward:
        return "not needed"
    through = harm(run.foe, run.board.after_burning(ward.path)) - run.hero.ward - ward.ward
    return f"{through} gets through" if through > 0 else "blocks it all"
