"""Each game's rules, with a new state and a player who knows the answers, for tests of them all."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.core.rng import Rng
from game.core.tiles.row import Type
from game.forge.rules import run as forge
from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.game import WordForge
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Setup
from game.forge.rules.saves import SavedRun
from game.scramble.rules import dealing as scramble
from game.scramble.rules import moves as scramble_moves
from game.scramble.rules.choices import Choices as ScrambleChoices
from game.scramble.rules.game import Scramble
from game.vocabula.rules import dealing as vocabula
from game.vocabula.rules import moves as vocabula_moves
from game.vocabula.rules.choices import Choices as VocabulaChoices
from game.vocabula.rules.game import Vocabula
from tools.balance import bots


class Game(NamedTuple):
    rules: type
    new: Callable  # (words, seed, day)
    play_on: Callable  # (runner, clock): a word, or whatever else brings the end nearer


def _spell(runner):
    for letter in runner.state.tiles.word:
        runner.play(Type(letter))


def _new_scramble(words, seed, day=None):
    deal = scramble.free_deal(ScrambleChoices(), seed, words)
    return scramble.begin(replace(deal, words=deal.words[:3]), words, day=day)


def _play_scramble(runner, clock):
    if not runner.state.is_solving:
        clock.run_for(scramble_moves.MISSED_MS)
    _spell(runner)
    runner.play(scramble_moves.Press.SUBMIT)


def _new_vocabula(words, seed, day=None):
    deal = vocabula.free_deal(VocabulaChoices(), seed, words)
    return replace(vocabula.begin(replace(deal, words=deal.words[:3]), words), day=day)


def _play_vocabula(runner, _):
    runner.play(vocabula_moves.Press.NEXT)
    _spell(runner)


def _new_forge(words, seed, day=None):
    setup = Setup(seed, "loremaster", ())
    return SavedRun(forge.start(setup, dealer_for(setup, words)), day)


def _play_forge(runner, _):
    """One word, and then turn after turn until the hero falls."""
    run, move = runner.state.run, Move(Verb.END_TURN)
    if not run.words or run.phase != "battle":
        dealer = dealer_for(run.setup, runner.rules.words)
        move = bots.next_move(bots.expert, run, dealer, Rng(1))
    runner.play(move)


GAMES = {
    "scramble": Game(Scramble, _new_scramble, _play_scramble),
    "vocabula": Game(Vocabula, _new_vocabula, _play_vocabula),
    "forge": Game(WordForge, _new_forge, _play_forge),
}
