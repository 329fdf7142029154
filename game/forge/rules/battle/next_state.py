"""The next state while a move is being worked out. Only the rules ever see one."""

from collections.abc import Iterable

from game.core.rng import Rng
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.board.grid import GEMS, Token
from game.forge.rules.board.tokens import scattered
from game.forge.rules.model.catalogue import ALL_RELICS
from game.forge.rules.model.events import Event, Gained, GemLost, Healed, Hurt
from game.forge.rules.model.moves import allow
from game.forge.rules.model.state import Run
from game.forge.rules.model.tuning import NO_CHAIN


class NextState:
    def __init__(self, run: Run, dealer: Dealer) -> None:
        self.before, self.setup, self.dealer = run, run.setup, dealer
        self.phase, self.hero, self.foe, self.board = run.phase, run.hero, run.foe, run.board
        self.battle, self.visit, self.tally = run.battle, run.visit, run.tally
        self.trail = run.trail
        self.overkill = 0
        self.events: list[Event] = []

    def rng(self, *purpose: int | str) -> Rng:
        """Keys a stream by the place, so that a seed shows everyone the same foes and boards."""
        return Rng.of(self.setup.seed, self.battle.stage, self.battle.step, *purpose)

    def fresh_rng(self, purpose: str) -> Rng:
        """Returns a stream that no earlier move has used."""
        return self.rng(purpose, len(self.before.moves))

    def scatter(self, tokens: Iterable[Token], rng: Rng) -> None:
        """Puts tokens on the board, and tells of each gem that has to give way."""
        for token in tokens:
            before = self.board
            self.board = scattered(before, [token], rng, self.hero.laws.poison_spares_gems)
            for gem in GEMS:
                # A board holds one diamond, so to have it replaced is to lose nothing.
                expected = len(before.marked(gem)) + (1 if token == gem != "diamond" else 0)
                self.events += [GemLost(gem)] * (expected - len(self.board.marked(gem)))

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
        hero, won = self.hero, self.battle
        self.hero = hero._replace(gold=hero.gold + gold, keys=hero.keys + keys)
        self.battle = won._replace(gold_won=won.gold_won + gold, keys_won=won.keys_won + keys)
        self.tally = self.tally._replace(score=self.tally.score + score)

    def earn_for_spare_damage(self, gold: int) -> None:
        self.earn(gold=gold)
        self.battle = self.battle._replace(spare_gold=self.battle.spare_gold + gold)

    def gain_relic(self, relic: str) -> None:
        self.hero = self.hero._replace(relics=(*self.hero.relics, relic))
        self.events.append(Gained(ALL_RELICS[relic].name))
        if self.trail and relic not in self.trail.relics:
            self.trail = self.trail._replace(relics=(*self.trail.relics, relic))

    def spend_key(self) -> None:
        allow(self.hero.keys > 0, "You have no key.")
        self.hero = self.hero._replace(keys=self.hero.keys - 1)

    def end_chain(self) -> None:
        self.hero = self.hero._replace(chain=NO_CHAIN)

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
            self.visit,
            self.tally,
            self.trail,
        )
