"""What a move caused, in order. The page turns these into sound, motion and speech."""

from typing import NamedTuple

from game.forge.rules.board.grid import Mark, Path
from game.forge.rules.model.creatures import Act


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


class BoardDealt(NamedTuple):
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


class PhaseEnded(NamedTuple):
    creature: str
    phase: int
    gold: int  # for the damage that was to spare


class PhaseBegan(NamedTuple):
    creature: str
    phase: int


class Silenced(NamedTuple):
    relic: str


class RuleLifted(NamedTuple):
    rule: str


class FoeFell(NamedTuple):
    creature: str


class HeroFell(NamedTuple):
    stage: int


class BattleBegan(NamedTuple):
    creature: str


class Hurt(NamedTuple):
    """The hero has lost health to poison, a relic or a bargain. Such a loss never kills."""

    amount: int


class Grew(NamedTuple):
    relic: str


class GemLeft(NamedTuple):
    gem: Mark


class GemLost(NamedTuple):
    """A gem has left the board without being cast."""

    gem: Mark


class InkUsed(NamedTuple):
    ink: str


class RiddleSolved(NamedTuple):
    word: str


class Gained(NamedTuple):
    """The hero has bought, found or taken something."""

    name: str


Event = (
    WordCast
    | Fizzled
    | Struck
    | Warded
    | Healed
    | GuardBroken
    | LocksBroken
    | BoardDealt
    | KeyFound
    | BountyClaimed
    | FoeActed
    | TurnBegan
    | FoeRose
    | PhaseEnded
    | PhaseBegan
    | Silenced
    | RuleLifted
    | FoeFell
    | HeroFell
    | BattleBegan
    | Hurt
    | Grew
    | GemLeft
    | GemLost
    | InkUsed
    | RiddleSolved
    | Gained
)
