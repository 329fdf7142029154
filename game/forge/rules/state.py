"""A run as it is saved: its set-up, its moves, and where they have led."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.core.rng import Seed
from game.core.saves.codec import Count, require
from game.forge.rules.creatures import CREATURES
from game.forge.rules.floors import FLOORS
from game.forge.rules.grid import CELLS, Board, Path
from game.forge.rules.relics import RELICS, Perk, strength_of
from game.forge.rules.spell import Moment
from game.forge.rules.tuning import (
    MOST_BOUNTIES,
    MOST_ENERGY,
    NO_CHAIN,
    WAVES,
    DifficultyId,
)

Phase = Literal["battle", "spoils", "camp", "victory", "defeat"]
Traced = Annotated[str, range(2 * len(CELLS) + 1)]  # as long as a path can spell

CLASSIC = 1
RULEBOOKS = (CLASSIC,)

_is_letters = re.compile("[a-z]{1,16}").fullmatch


@dataclass(frozen=True)
class Setup:
    """With the moves, all that it takes to play a run again."""

    seed: Seed
    difficulty: DifficultyId
    pool: tuple[str, ...]
    starting_relic: str | None = None
    bounties: Annotated[tuple[str, ...], range(MOST_BOUNTIES + 1)] = ()
    rulebook: int = CLASSIC
    edition: Annotated[int, range(1, 1000)] = 1  # of the dictionary, with its deny lists

    def __post_init__(self) -> None:
        require(self.rulebook in RULEBOOKS, "is under an unknown rulebook")
        require(_are_relics(self.pool), "has an unknown relic")
        require(self.starting_relic in (None, *RELICS), "starts with an unknown relic")
        require(all(map(_is_letters, self.bounties)), "has a bounty that is not a word")


class Hero(NamedTuple):
    health: Count
    most_health: Count
    base_damage: Count
    relics: tuple[str, ...]
    gold: Count = 0
    keys: Count = 0
    energy: Annotated[int, range(MOST_ENERGY + 1)] = 0
    ward: Count = 0
    chain: Count = NO_CHAIN

    def perk(self, perk: Perk) -> int:
        return strength_of(perk, self.relics)

    def healed(self, amount: int) -> "Hero":
        return self._replace(health=min(self.most_health, self.health + amount))


class Foe(NamedTuple):
    creature: str
    health: Count
    most_health: Count
    attack: Count
    guard: Count = 0
    turn: Annotated[int, range(1, 200)] = 1  # rage ends any battle long before the limit


class Cast(NamedTuple):
    """A confirmed word, kept for the review. A failure has no power."""

    moment: Moment
    path: Path
    is_ward: bool
    is_surged: bool
    power: Count

    @property
    def word(self) -> str:
        return self.moment.board.word(self.path)


class Battle(NamedTuple):
    floor: Annotated[int, range(1, len(FLOORS) + 1)]
    wave: Annotated[int, range(1, WAVES + 1)]
    casts: tuple[Cast, ...] = ()
    bounty: Traced = ""
    gold_won: Count = 0
    keys_won: Count = 0

    @property
    def is_bounty_claimed(self) -> bool:
        return any(cast.word == self.bounty for cast in self.casts)


class Camp(NamedTuple):
    for_sale: tuple[str, ...] = ()
    in_chest: tuple[str, ...] = ()  # the choice in an open chest
    chests_opened: Count = 0


class Tally(NamedTuple):
    score: Count = 0
    words: str = ""  # with a space after each
    best_word: Traced = ""
    best_power: Count = 0
    long_word_floor: Count = 0  # the last floor on which a long word earned its key


@dataclass(frozen=True)
class Run:
    setup: Setup
    moves: str
    phase: Phase
    hero: Hero
    foe: Foe
    board: Board
    battle: Battle
    camp: Camp
    tally: Tally

    def __post_init__(self) -> None:
        hero, foe, camp = self.hero, self.foe, self.camp
        require(_are_relics(hero.relics + camp.for_sale + camp.in_chest), "has an unknown relic")
        require(hero.health <= hero.most_health > 0, "has too much health")
        require(foe.health <= foe.most_health > 0, "has a foe with too much health")
        require((hero.health == 0) == (self.phase == "defeat"), "is wrong about the hero's fate")
        is_last_floor = self.battle.floor == len(FLOORS)
        require(not (self.phase == "camp" and is_last_floor), "camps past the last floor")
        require(_is_scene(self.board, foe.creature), "has an unknown foe or tile")
        for moment, path, *_ in self.battle.casts:
            require(_is_scene(moment.board, moment.creature) and path != (), "has a damaged cast")

    @property
    def is_over(self) -> bool:
        return self.phase in ("victory", "defeat")

    @property
    def words(self) -> list[str]:
        return self.tally.words.split()


def _are_relics(names: tuple[str, ...]) -> bool:
    return len(RELICS.keys() & names) == len(names)


def _is_scene(board: Board, creature: str) -> bool:
    return creature in CREATURES and _is_letters(board.tiles) is not None
