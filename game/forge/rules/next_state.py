"""The next state while a move is being worked out. Only the rules ever see one."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.core.rng import Rng
from game.forge.rules.dealer import Dealer
from game.forge.rules.events import Event, Healed, Hurt
from game.forge.rules.moves import Move, Verb
from game.forge.rules.state import Foe, Hero, Phase, Run, Setup


class NextState:
    def __init__(self, run: Run, dealer: Dealer) -> None:
        self.before, self.setup, self.dealer = run, run.setup, dealer
        self.phase, self.hero, self.foe, self.board = run.phase, run.hero, run.foe, run.board
        self.battle, self.camp, self.tally = run.battle, run.camp, run.tally
        self.trail = run.trail
        self.overkill = 0
        self.events: list[Event] = []

    def rng(self, *purpose: int | str) -> Rng:
        """Keyed by the place, so that a seed shows everyone the same foes and opening boards."""
        return Rng.of(self.setup.seed, self.battle.floor, self.battle.wave, *purpose)

    def fresh_rng(self, purpose: str) -> Rng:
        """A stream that no earlier move has used."""
        return self.rng(purpose, len(self.before.moves))

    def heal(self, amount: int) -> None:
        healed = self.hero.healed(amount)
        if healed != self.hero:
            self.events.append(Healed(healed.health - self.hero.health))
        self.hero = healed

    def hurt(self, amount: int) -> None:
        """Only a foe's blow can take the last point of health."""
        if lost := min(amount, self.hero.health - 1):
            self.hero = self.hero._replace(health=self.hero.health - lost)
            self.events.append(Hurt(lost))

    def earn(self, *, gold: int = 0, keys: int = 0, score: int = 0) -> None:
        hero, battle = self.hero, self.battle
        if gold or keys:
            self.hero = hero._replace(gold=hero.gold + gold, keys=hero.keys + keys)
            self.battle = battle._replace(
                gold_won=battle.gold_won + gold, keys_won=battle.keys_won + keys
            )
        self.tally = self.tally._replace(score=self.tally.score + score)

    def finished(self, notation: str) -> Run:
        if self.battle.hint and self.board != self.before.board:
            self.battle = self.battle._replace(hint=())
        return Run(
            self.setup,
            self.before.moves + notation,
            self.phase,
            self.hero,
            self.foe,
            self.board,
            self.battle,
            self.camp,
            self.tally,
            self.trail,
        )


class Rulebook(NamedTuple):
    """What Classic and Expedition each add to the battle that they share."""

    hero: Callable[[Setup], Hero]
    set_out: Callable[[NextState], None]
    summon: Callable[[NextState, str], Foe]
    take_spoils: Callable[[NextState], None]
    moves: Mapping[Phase, Mapping[Verb, Callable[[NextState, Move], None]]]
