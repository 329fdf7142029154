"""The kinds of question, which of them suits a word, and what each one shows."""

from enum import StrEnum
from typing import NamedTuple

from game.core.learning.repetition import KNOWN_DAYS
from game.core.rng import Rng
from game.core.words.letters import is_word
from game.study.rules.cards import Card

WRONG_CHOICES = 3
MOST_ON_A_DIAL = 12  # letters
HOLDS_DAYS = 5  # of stability: below it a word is recognised, and from it on recalled


class Kind(StrEnum):
    MEET = "meet"
    CHOOSE = "choose"
    PICK = "pick"  # a gap, filled from four words
    FILL = "fill"  # a gap, typed
    DIAL = "dial"
    TYPE = "type"
    CLAIM = "claim"  # as TYPE, for a new word of which the learner said "I know this"
    HEAR = "hear"

    @property
    def shown_as(self) -> str:
        """Its `data-question` in the page."""
        return {"pick": "gap", "fill": "gap", "claim": "type"}.get(self.value, self.value)

    @property
    def is_picked(self) -> bool:
        return self in (Kind.CHOOSE, Kind.PICK)

    @property
    def is_typed(self) -> bool:
        return self in (Kind.FILL, Kind.TYPE, Kind.CLAIM, Kind.HEAR)


# What is asked in its place when a card lacks the material. Any word can be met and heard.
_INSTEAD = {
    Kind.CHOOSE: Kind.DIAL,
    Kind.PICK: Kind.DIAL,
    Kind.FILL: Kind.TYPE,
    Kind.DIAL: Kind.TYPE,
    Kind.TYPE: Kind.HEAR,
    Kind.CLAIM: Kind.HEAR,
}


class Ladder(NamedTuple):
    """The questions to draw from at each stage of learning a word."""

    first: tuple[Kind, ...]  # after it is met
    second: tuple[Kind, ...]
    young: tuple[Kind, ...]
    holding: tuple[Kind, ...]
    known: tuple[Kind, ...]

    def at(self, stability: float) -> tuple[Kind, ...]:
        if stability >= KNOWN_DAYS:
            return self.known
        return self.holding if stability >= HOLDS_DAYS else self.young


FOR_MEANING = Ladder(
    first=(Kind.CHOOSE,),
    second=(Kind.PICK, Kind.PICK, Kind.DIAL),
    young=(Kind.CHOOSE, Kind.PICK),
    holding=(Kind.DIAL, Kind.TYPE),
    known=(Kind.TYPE, Kind.FILL, Kind.HEAR),
)
# Picking a meaning teaches nobody to spell.
FOR_SPELLING = Ladder(
    first=(Kind.DIAL,),
    second=(Kind.HEAR,),
    young=(Kind.DIAL, Kind.HEAR),
    holding=(Kind.HEAR, Kind.FILL),
    known=(Kind.HEAR, Kind.FILL, Kind.TYPE),
)


class Question(NamedTuple):
    answer: str
    prompt: str = ""
    clue: str = ""  # the meaning, where the prompt alone could have other answers
    options: tuple[str, ...] = ()


def askable(kind: Kind, card: Card) -> Kind:
    """This kind, or the nearest for which the card has the material."""
    return kind if _has_material(kind, card) else askable(_INSTEAD[kind], card)


def _has_material(kind: Kind, card: Card) -> bool:
    match kind:
        case Kind.MEET | Kind.HEAR:
            return True
        case _ if not card.clue:
            return False
        case Kind.CHOOSE:
            return len(card.wrong_meanings) >= WRONG_CHOICES and card.clue == card.meaning
        case Kind.PICK:
            return len(card.wrong_forms) >= WRONG_CHOICES and card.gap is not None
        case Kind.FILL:
            return card.gap is not None
        case Kind.DIAL:
            return is_word(card.word) and len(card.word) <= MOST_ON_A_DIAL
    return True


def pose(kind: Kind, card: Card, rng: Rng) -> Question:
    def among(right: str, wrong: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(rng.shuffled([right, *rng.shuffled(wrong)[:WRONG_CHOICES]]))

    match kind:
        case Kind.MEET:
            return Question(card.written, card.written)
        case Kind.CHOOSE:
            options = among(card.meaning, card.wrong_meanings)
            return Question(card.meaning, card.written, options=options)
        case Kind.PICK if gap := card.gap:
            # A capital would mark out the one that began the sentence.
            form = gap.form.lower()
            return Question(form, gap.sentence, card.clue, among(form, card.wrong_forms))
        case Kind.FILL if gap := card.gap:
            return Question(gap.form, gap.sentence, card.clue)
        case Kind.HEAR:
            return Question(card.written, clue=card.clue if card.sounds_like_another else "")
    return Question(card.written, card.clue)
