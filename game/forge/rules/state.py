"""A run as it is saved: its set-up, its moves, and where they have led."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, get_args

from game.core.rng import Seed
from game.core.saves.codec import Count, require
from game.forge.rules import catalogue
from game.forge.rules.catalogue import ALL_CREATURES, ALL_RELICS
from game.forge.rules.creatures import Rank
from game.forge.rules.expedition.depths import DAY_RULES, DEPTHS
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.tuning import ACTS, ROW_WIDTHS
from game.forge.rules.floors import FLOORS
from game.forge.rules.grid import CELLS, Board, Path
from game.forge.rules.relics import RELICS, Perk, Relic
from game.forge.rules.rulebooks import CLASSIC
from game.forge.rules.spell import Grown, Moment
from game.forge.rules.tuning import (
    ENRAGED_FROM_TURN,
    MOST_BOUNTIES,
    MOST_ENERGY,
    NO_CHAIN,
    WAVES,
    DifficultyId,
)

Phase = Literal[
    "battle",
    "spoils",
    "camp",
    "map",
    "shop",
    "rest",
    "vault",
    "event",
    "chest",
    "victory",
    "defeat",
]
RoomKind = Literal["lesser", "elite", "keeper", "shop", "rest", "vault", "event"]
Traced = Annotated[str, range(2 * len(CELLS) + 1)]  # as long as a path can spell

_CLASSIC_PHASES = ("battle", "spoils", "camp", "victory", "defeat")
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
    hero: str = ""  # This and the rest are Expedition's.
    depth: Annotated[int, range(len(DEPTHS) + 1)] = 0
    level: Count = 0  # which relics are unlocked
    day_rule: str = ""  # With one, the run is a single act.

    def __post_init__(self) -> None:
        require(catalogue.has_rulebook(self.rulebook), "is under an unknown rulebook")
        require(_are_among(self.pool, RELICS), "has an unknown relic")
        starters = ALL_RELICS if self.is_expedition else RELICS
        relic = self.starting_relic
        require(relic is None or relic in starters, "starts with an unknown relic")
        require(self.hero in (HEROES if self.is_expedition else [""]), "has an unknown hero")
        require(self.day_rule in ("", *DAY_RULES), "has an unknown rule")
        require(all(map(_is_letters, self.bounties)), "has a bounty that is not a word")

    @property
    def is_expedition(self) -> bool:
        return self.rulebook != CLASSIC

    @property
    def acts(self) -> int:
        return 1 if self.day_rule else len(ACTS)


class Hero(NamedTuple):
    health: Count
    most_health: Count
    base_damage: Count
    relics: tuple[str, ...]
    gold: Count = 0
    keys: Count = 0
    energy: Annotated[int, range(2 * MOST_ENERGY)] = 0
    ward: Count = 0
    chain: Count = NO_CHAIN
    rules: tuple[str, ...] = ()  # of the hero, the depth and the day
    improved: tuple[str, ...] = ()
    grown: Grown = ()
    inks: tuple[str, ...] = ()
    slots: Count = 0

    def perk(self, perk: Perk) -> int:
        return catalogue.strengths(self.rules + self.relics, self.improved).get(perk, 0)

    def relic(self, name: str) -> Relic:
        """With the numbers that it has now."""
        return catalogue.as_held(name, name in self.improved, dict(self.grown).get(name, 0))

    @property
    def most_energy(self) -> int:
        return MOST_ENERGY + self.perk(Perk.MORE_BANKED)

    def healed(self, amount: int) -> "Hero":
        return self._replace(health=min(self.most_health, self.health + amount))


class Foe(NamedTuple):
    creature: str
    health: Count
    most_health: Count
    attack: Count
    guard: Count = 0
    turn: Annotated[int, range(1, 200)] = 1  # rage ends any battle long before the limit
    rages_from: Count = ENRAGED_FROM_TURN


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
    """In an Expedition, the floor is the act and the wave is the row of its map."""

    floor: Annotated[int, range(1, len(FLOORS) + 1)]
    wave: Annotated[int, range(1, len(ROW_WIDTHS) + 1)]
    casts: tuple[Cast, ...] = ()
    bounty: Traced = ""
    gold_won: Count = 0
    keys_won: Count = 0
    wounds: Count = 0
    boost: Count = 100  # a percentage for the next word, from an ink
    hint: Path = ()  # the best word, which an ink points to

    @property
    def is_bounty_claimed(self) -> bool:
        return any(cast.word == self.bounty for cast in self.casts)


class Camp(NamedTuple):
    for_sale: tuple[str, ...] = ()
    in_chest: tuple[str, ...] = ()  # the choice in an open chest
    chests_opened: Count = 0
    inks: tuple[str, ...] = ()  # for sale, or found among the spoils
    rerolls: Count = 0
    is_lucky: bool | None = None  # how an event has turned out
    choice: Count = 0  # and what was chosen there


class Room(NamedTuple):
    kind: RoomKind
    holds: str = ""  # a creature or an event


class Trail(NamedTuple):
    """How far an Expedition has come."""

    room: Room
    lanes: tuple[Count, ...] = (0,)  # the door taken in each row of this act
    battles_won: Count = 0
    creatures: tuple[str, ...] = ()  # met
    relics: tuple[str, ...] = ()  # ever held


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
    trail: Trail | None = None

    def __post_init__(self) -> None:
        hero, foe, camp = self.hero, self.foe, self.camp
        relics = hero.relics + camp.for_sale + camp.in_chest
        require(_are_among(relics, ALL_RELICS if self.trail else RELICS), "has an unknown relic")
        require(all(rule in catalogue.ALL_RULES for rule in hero.rules), "has an unknown rule")
        require(all(ink in INKS for ink in hero.inks + camp.inks), "has an unknown ink")
        require(self._is_somewhere(), "is in no known place")
        require(hero.health <= hero.most_health > 0, "has too much health")
        require(foe.health <= foe.most_health > 0, "has a foe with too much health")
        require((hero.health == 0) == (self.phase == "defeat"), "is wrong about the hero's fate")
        require(_is_scene(self.board, foe.creature), "has an unknown foe or tile")
        for moment, path, *_ in self.battle.casts:
            require(_is_scene(moment.board, moment.creature) and path != (), "has a damaged cast")

    def _is_somewhere(self) -> bool:
        phase, (floor, wave, *_), trail = self.phase, self.battle, self.trail
        if trail is None:
            is_on_a_floor = wave <= WAVES and (phase, floor) != ("camp", len(FLOORS))
            return not self.setup.is_expedition and phase in _CLASSIC_PHASES and is_on_a_floor
        doors_ahead = len(ROW_WIDTHS) - len(trail.lanes)
        return (
            self.setup.is_expedition
            and floor <= self.setup.acts
            and doors_ahead >= (phase == "map")
            and all(lane < width for lane, width in zip(trail.lanes, ROW_WIDTHS, strict=False))
            and (phase != "event" or trail.room.holds in ENCOUNTERS)
            and (phase not in ("battle", "spoils") or trail.room.kind in get_args(Rank))
        )

    @property
    def is_over(self) -> bool:
        return self.phase in ("victory", "defeat")

    @property
    def room(self) -> Room:
        """In Classic, a floor's last wave is its keeper's room."""
        if self.trail:
            return self.trail.room
        return Room("keeper" if self.battle.wave == WAVES else "lesser", self.foe.creature)

    @property
    def words(self) -> list[str]:
        return self.tally.words.split()


def _are_among(names: tuple[str, ...], known: Mapping[str, object]) -> bool:
    return len(set(names)) == len(names) and all(name in known for name in names)


def _is_scene(board: Board, creature: str) -> bool:
    return creature in ALL_CREATURES and _is_letters(board.tiles) is not None
