"""The word builder: the traced letters and what casting them would do."""

from itertools import zip_longest

from game.browser.dom import Element
from game.core.words import Words
from game.forge.rules.battle import wording
from game.forge.rules.battle.damage import CastPreview, preview, surge_cost, surge_percent
from game.forge.rules.battle.rulebook import rulebook_of
from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.model import tuning
from game.forge.rules.model.moves import CASTS, Move
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.state import Run
from game.forge.screens.parts import art
from game.ui.widgets import Stat

LONG_WORKING = 88  # characters; more are set in smaller type


class Builder:
    def __init__(self, root: Element, words: Words) -> None:
        self._words = words
        self._box = root.part("builder")
        self._word, self._working, self._notes = map(root.part, ("word", "working", "notes"))
        self._verdict, self._pips, self._bar = map(root.part, ("verdict", "pips", "foe-bar"))
        self._strike, self._ward, self._surge = map(root.control, ("confirm", "ward", "surge"))
        self._scramble, self._key = root.control("scramble"), root.control("use-key")
        self._cost, self._damage = Stat(root, "preview-cost"), Stat(root, "preview-damage")
        self._inks, self._blank = root.control("inks"), root.control("blank")
        self._held = root.part("held")
        self._lit: set[str] = set()
        self._protection = Stat(root, "preview-ward")

    def draw_tools(self, run: Run) -> None:
        self._surge.fill(
            surge_cost=surge_cost(run.hero), surge=wording.times(surge_percent(run.hero))
        )
        self._scramble.enable(run.hero.energy >= tuning.SCRAMBLE_COST)
        self._key.enable(bool(run.hero.keys and run.board.locked))
        self._blank.show(bool(run.board.marked("diamond")))
        self._inks.show(bool(rulebook_of(run.setup).inks))
        self._inks.enable(bool(run.hero.inks))
        for sign, ink in zip_longest(self._inks.find_all(".of-row"), run.hero.inks):
            sign.show(bool(ink))
            if ink:
                art.ink_sign(sign, ink)

    def say(self, text: str, *, is_warning: bool = False) -> None:
        """Takes the place of the working until the next tile is traced."""
        self._working.set_text(text)
        self._working.set_class("long", len(text) > LONG_WORKING)
        self._working.set_class("warning", is_warning)

    def prompt(self, heading: str, text: str) -> None:
        """Asks for something other than a word. The Clear button cancels it."""
        self._word.set_text(heading)
        self._word.set_style("--letters", len(heading) + 2)
        self._box.set_class("tracing")
        self.say(text)

    def draw(self, run: Run, move: Move) -> str:
        """Shows what a cast would do, and returns the same in words."""
        path, is_surged = move.picks, move.is_surged
        word = run.board.with_blank_as(move.letters).word(path)
        shown = preview(run, move) if _is_long_enough(word) else None
        verdict = self._verdict_on(word, run)
        notes = wording.cautions(run, shown) if shown and not move.is_ward else []
        self._word.set_text(word)
        self._word.set_style("--letters", len(word))
        self._verdict.set_text(verdict)
        self._box.set_attribute("data-verdict", verdict or None)
        self._box.set_class("tracing", bool(path))
        self._surge.set_attribute("aria-pressed", "true" if is_surged else "false")
        self._notes.set_text(" · ".join(notes))
        is_unwise = bool(shown and (shown.cost > run.hero.energy or shown.chain < run.hero.chain))
        self._notes.set_class("warning", is_unwise)
        cost, damage = (shown.cost, shown.damage) if shown else (0, 0)
        ward = preview(run, move._replace(verb=CASTS[True, is_surged])).ward if shown else 0
        self._cost.show(cost)
        self._damage.show(damage)
        self._protection.show(ward)
        self._pips.set_style("--cost", cost)
        wound = damage - shown.absorbed if shown else 0
        self._bar.set_style("--hit", wound / run.foe.most_health)
        for button in (self._strike, self._ward):
            button.enable(0 < cost <= run.hero.energy)
        self._light_relics(shown)
        if shown is None:
            self.say("A word takes three letters or more." if path else "")
            return ""
        self.say(f"{wording.working(shown)} =\xa0{shown.worth.power}")
        worth = f"{ward} ward" if move.is_ward else f"{damage} damage"
        return ". ".join(filter(None, [verdict, f"{worth} for {cost} energy", *notes]))

    def _light_relics(self, shown: CastPreview | None) -> None:
        terms = shown.worth.bonuses + shown.worth.percentages if shown else []
        names = {name for name, _ in terms}
        if names != self._lit:
            self._lit = names
            for sign in self._held.find_all("[data-name]"):
                sign.set_class("adding", sign.attribute("data-name") in names)

    def _verdict_on(self, word: str, run: Run) -> str:
        if not (_is_long_enough(word) and run.hero.perk(Perk.SEES_WORDS)):
            return ""
        return "A word" if dealer_for(run.setup, self._words).knows(word) else "Not a word"


def _is_long_enough(word: str) -> bool:
    return len(word) >= tuning.SHORTEST_WORD
