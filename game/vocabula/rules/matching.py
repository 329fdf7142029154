"""Which of the pack's words fit a player's choices, and what gives when too few do."""

from typing import Literal, NamedTuple

from game.core.words.pack import RARITIES, Entry, Pack
from game.vocabula.rules import topics
from game.vocabula.rules.choices import Choices

Filter = Literal["length", "rarity", "topic"]

# Least missed first. A topic is what a player most wants to keep.
LOOSENINGS: tuple[tuple[Filter, ...], ...] = (
    (),
    ("length",),
    ("rarity",),
    ("length", "rarity"),
    ("topic",),
    ("length", "rarity", "topic"),
)


class Matches(NamedTuple):
    topics: list[str]
    exact: list[Entry]
    loosened: tuple[Filter, ...]
    spare: list[Entry]  # those that fit only once the filters are loosened


def match(choices: Choices, pack: Pack) -> Matches:
    named = topics.named_by(choices.topic, pack) if choices.topic else set(pack.aliases)
    rarities = set(filter(choices.fits_rarity, RARITIES))
    lengths = choices.lengths

    def fitting(loosened: tuple[Filter, ...]) -> list[Entry]:
        return [
            entry
            for entry in pack.entries
            if ("topic" in loosened or not named.isdisjoint(entry.topics))
            and ("rarity" in loosened or entry.rarity in rarities)
            and ("length" in loosened or len(entry.word) in lengths)
        ]

    exact = fitting(())
    for loosened in LOOSENINGS:
        if len(entries := fitting(loosened) if loosened else exact) >= choices.count:
            break
    spare = [entry for entry in entries if entry not in exact] if loosened else []
    return Matches(sorted(named), exact, loosened, spare)
