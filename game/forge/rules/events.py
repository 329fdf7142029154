"""What a move caused, in order. The page turns these into sound, motion and speech."""

from typing import NamedTuple

from game.forge.rules.creatures import Act
from game.forge.rules.grid import Mark, Path


class WordCast(NamedTuple):
    word: str
    path: Path
    is_surged: bool


class Fizzled(NamedTuple):
    letters: str
    path: Path


class Struck(NamedTuple):
    damage: int
    absorbed: int  # the part of the damage that the guard took


class Warded(NamedTuple):
    amount: int


class Healed(NamedTuple):
    amount: int


class GuardBroken(NamedTuple):
    amount: int


class LocksBroken(NamedTuple):
    cells: Path


class Dealt(NamedTuple):
    """The whole board is new: by a scramble, or for free because it had run dry."""

    is_free: bool


class KeyFound(NamedTuple):
    word: str


class BountyClaimed(NamedTuple):
    word: str
    gold: int


class FoeActed(NamedTuple):
    act: Act
    wound: int = 0  # health lost by the hero, after the ward


class TurnBegan(NamedTuple):
    energy: int


class FoeRose(NamedTuple):
    creature: str


class FoeFell(NamedTuple):
    creature: str


class HeroFell(NamedTuple):
    floor: int


class BattleBegan(NamedTuple):
    creature: str


class Hurt(NamedTuple):
    """Health lost to poison, a relic or a bargain, which never kills."""

    amount: int


class Grew(NamedTuple):
    relic: str


class GemLeft(NamedTuple):
    gem: Mark


class InkUsed(NamedTuple):
    ink: str


class RiddleSolved(NamedTuple):
    word: str


class Gained(NamedTuple):
    """Something bought, found or taken."""

    name: str


Event = (
    WordCast
    | Fizzled
    | Struck
    | Warded
    | Healed
    | GuardBroken
    | LocksBroken
    | Dealt
    | KeyFound
    | BountyClaimed
    | FoeActed
    | TurnBegan
    | FoeRose
    | FoeFell
    | HeroFell
    | BattleBegan
    | Hurt
    | Grew
    | GemLeft
    | InkUsed
    | RiddleSolved
    | Gained
)
