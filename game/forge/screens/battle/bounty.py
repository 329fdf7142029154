"""The poster for a word that is due for review and hides in the board."""

from game.forge.rules.board.grid import tiles_for
from game.forge.rules.model.state import Run
from game.forge.rules.model.tuning import BOUNTY_GOLD
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.words import reviews

LONG_CLUE = 80  # characters; more are set in smaller type


class Poster:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._paper = screen.root.part("bounty")
        self._word = ""

    def draw(self, run: Run) -> None:
        battle, word = run.battle, run.battle.bounty
        self._paper.show(bool(word))
        if not word:
            return
        is_there = any(run.board.unlocked().paths_through(tiles_for(word) or word))
        if battle.is_bounty_claimed:
            terms = f"Bounty won, {word.upper()}:"
        elif is_there:
            terms = f"Bounty, {len(word)} letters, {BOUNTY_GOLD} gold:"
        else:
            terms = "Bounty, no longer on the board:"
        self._paper.fill(terms=terms)
        self._paper.set_class("closed", battle.is_bounty_claimed or not is_there)
        if word != self._word:
            self._word = word
            self._paper.fill(clue="")
            self._screen.spawn(self._post_clue(word))

    async def _post_clue(self, word: str) -> None:
        clue = await reviews.prompt(self._screen.app, word) or f"It begins with {word[0].upper()}."
        if word == self._word:
            self._paper.fill(clue=clue)
            self._paper.set_class("long", len(clue) > LONG_CLUE)
            announce(f"A bounty is on this board, {len(word)} letters: {clue}")
