"""The choice between Plain and Sharp, `{{> vocabula/clue-choice }}`."""

from game.browser.dom import Element
from game.core.saves.store import Store
from game.ui.parts import forms
from game.vocabula.rules.journey.game import may_choose_clues
from game.vocabula.rules.journey.saves import CHOICES


def draw(root: Element, store: Store) -> None:
    root.part("clue-choice").show(may_choose_clues(store))
    forms.choose(root, clues="sharp" if store.read(CHOICES).is_sharp else "plain")
