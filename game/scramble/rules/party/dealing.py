"""Each lap has one topic, and gives players of one level words of one length and rarity."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import cycle
from typing import cast

from game.core.rng import Rng
from game.core.words import Words
from game.core.words.pack import RARITIES
from game.scramble.rules.choices import Category
from game.scramble.rules.party.party import Party, PartyWord
from game.scramble.rules.party.table import LEVELS, LevelName, Seat

LAPS = {2: 5, 3: 4, 4: 3, 5: 3, 6: 3}  # by the number of players


def deal(seats: Sequence[Seat], seed: int, words: Words, *, untimed: bool = False) -> Party:
    rng, laps, levels = Rng.of(seed, "party"), LAPS[len(seats)], [seat.level for seat in seats]
    shared = set.intersection(*(set(LEVELS[level].topics) for level in levels))
    dealt: list[PartyWord] = []
    for lap, topic in zip(range(laps), cycle(rng.shuffled(sorted(shared)))):
        hands: dict[LevelName, list[str]] = {}
        for level in dict.fromkeys(levels):
            used = {each.word for each in dealt}.union(*hands.values())
            count = levels.count(level)
            grades = [each for each in _grades(level, topic, used, words) if len(each) >= count]
            hands[level] = rng.shuffled(grades[lap * len(grades) // laps])[:count]
        dealt += [PartyWord(hands[level].pop(), cast(Category, topic)) for level in levels]
    return Party(tuple(seats), seed, tuple(dealt), untimed)


def _grades(level: LevelName, topic: str, used: Collection[str], words: Words) -> list[list[str]]:
    """Sorts a level's words into groups of like difficulty, with the easiest group first."""
    grades = defaultdict(list)
    for entry in filter(LEVELS[level].terms.admits, words.pack.entries):
        if topic in entry.topics and entry.word not in used:
            grades[len(entry.word), RARITIES.index(entry.rarity)].append(entry.word)
    return [grades[grade] for grade in sorted(grades)]
