"""The word builder: the traced letters and what casting them would do."""

from game.browser.dom import Element
from game.core.words import Words
from game.forge.rules import tuning, wording
from game.forge.rules.damage import preview, surge_cost
from game.forge.rules.dealer import dealer_for
from game.forge.rules.grid import Path
from game.forge.rules.moves import cast
from game.forge.rules.relics import Perk
from game.forge.rules.state import Run
from game.ui.widgets import Stat

LONG_WORKING = 96  # characters; more are set in smaller type


class Builder:
    def __init__(self, root: Element, words: Words) -> None:
        self._words = words
        self._box = root.part("builder")
        self._word, self._working, self._notes = map(root.part, ("word", "working", "notes"))
        self._verdict, self._pips, self._bar = map(root.part, ("verdict", "pips", "foe-bar"))
        self._strike, self._ward, self._surge = map(root.control, ("confirm", "ward", "surge"))
        self._scramble, self._key = root.control("scramble"), root.control("use-key")
        self._cost, self._damage = Stat(root, "preview-cost"), Stat(root, "preview-damage")
        self._protection = Stat(root, "preview-ward")

    def draw_tools(self, run: Run) -> None:
        self._surge.fill(surge_cost=surge_cost(run.hero))
        self._scramble.enable(run.hero.energy >= tuning.SCRAMBLE_COST)
        self._key.enable(bool(run.hero.keys and run.board.locked))

    def say(self, text: str, *, is_warning: bool = False) -> None:
        """Takes the place of the working until the next tile is traced."""
        self._set_working(text)
        self._working.set_class("warning", is_warning)

    def draw(self, run: Run, path: Path, is_surged: bool) -> str:
        """Returns the same in words."""
        word = run.board.word(path)
        shown = preview(run, cast(path, surge=is_surged)) if _is_long_enough(word) else None
        verdict = self._verdict_on(word, run)
        notes = wording.cautions(run, shown) if shown else []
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
        ward = preview(run, cast(path, ward=True, surge=is_surged)).ward if shown else 0
        self._cost.show(cost)
        self._damage.show(damage)
        self._protection.show(ward)
        self._pips.set_style("--cost", cost)
        self._bar.set_style(
            "--hit", (damage - shown.absorbed) / run.foe.most_health if shown else 0
        )
        for button in (self._strike, self._ward):
            button.enable(0 < cost <= run.hero.energy)
        if shown is None:
            self.say("A word takes three letters or more." if path else "")
            return ""
        self.say(f"{wording.working(shown)} =\xa0{damage}")
        return ". ".join(filter(None, [verdict, f"{damage} damage for {cost} energy", *notes]))

    def _set_working(self, text: str) -> None:
        self._working.set_text(text)
        self._working.set_class("long", len(text) > LONG_WORKING)

    def _verdict_on(self, word: str, run: Run) -> str:
        if not (_is_long_enough(word) and run.hero.perk(Perk.SEES_WORDS)):
            return ""
        return "A word" if dealer_for(run.setup, self._words).knows(word) else "Not a word"


def _is_long_enough(word: str) -> bool:
    return len(word) >= tuning.SHORTEST_WORD
