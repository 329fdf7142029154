"""What a first run teaches: one idea with each of its first few words."""

from typing import NamedTuple

from game.forge.rules.battle import foes, wording
from game.forge.rules.battle.favour import favours
from game.forge.rules.board.dealer import Dealer
from game.forge.rules.board.grid import Path
from game.forge.rules.model import tuning
from game.forge.rules.model.state import Run


class Tip(NamedTuple):
    idea: str
    text: str
    path: Path = ()  # to light up


def tip_for(run: Run, dealer: Dealer) -> Tip | None:
    hero, threat = run.hero, foes.threat(run.foe, run.board)
    match len(run.words) if run.phase == "battle" else None:
        case 0:
            words = dealer.suggestions(run.board)
            word = min(
                words, key=lambda each: (abs(len(each) - tuning.CHAINING_LENGTH), each[-1] == "s")
            )
            text = f"Drag, tap or type {word.upper()} through the lit tiles, then Strike."
            return Tip("Trace", text, words[word])
        case 1:
            text = (
                f"A word costs 3 to 5, and you have {hero.energy}. When it runs out, the foe moves."
            )
            return Tip("Energy", text)
        case 2:
            blow = f"the {threat} damage that is coming" if threat else "the foe’s next attack"
            return Tip("Ward", f"Trace a word and press Ward, to block {blow}.")
        case 3:
            text = f"Words of four letters or more raise it. Yours is {wording.times(hero.chain)}."
            return Tip("Chain", text)
        case 4:
            is_marked = any("trait" in marks for marks in favours(run).values())
            which = "Tiles with ▲ hurt it more." if is_marked else "Its trait says which."
            return Tip("Traits", f"Each foe is weak to some words. {which}")
    return None
