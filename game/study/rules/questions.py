"""Each kind of question is one row of `Kind`. docs/study.md shows how to add one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, Self, get_args

from game.core.learning.repetition import Grade
from game.core.rng import Rng
from game.core.words.letters import is_word
from game.study.rules.cards import Card

WRONG_CHOICES = 3
MOST_ON_A_DIAL = 12  # letters

# A new word is met, and asked a first and a second time. Then its stability gives its stage.
Stage = Literal["first", "second", "young", "holding", "known"]


class Question(NamedTuple):
    answer: str
    prompt: str = ""
    clue: str = ""  # the meaning, where the prompt alone could have other answers
    wrong: tuple[str, ...] = ()  # from which `pose` draws the other options
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class KindRow:
    name: str  # as it is saved
    task: str  # which heads the card
    face: Literal["lesson", "word", "meaning", "gap", "voice"] = "meaning"
    reply: Literal["none", "options", "field", "dial"] = "field"
    shown_as: str = ""  # its `data-question`, if that is not its name
    for_meaning: tuple[Stage, ...] = ()  # A stage that is named twice has twice the chance.
    for_spelling: tuple[Stage, ...] = ()  # in the spelling deck
    needs: Callable[[Card], object] = lambda card: card.clue
    instead: str = "hear"  # the kind that is asked when a card lacks what this one needs
    ask: Callable[[Card], Question] = lambda card: Question(card.written, card.clue)
    earns: Grade | None = None  # when it is right. With None, speed and slips give the grade.
    free_tries: int = 2  # for typed words that are real, but not the one meant


def _typed_gap(card: Card) -> Question:
    """A card can lose its gap, to an edit of its list, while the answered question still shows."""
    gap = card.gap
    return Question(gap.form, gap.sentence, card.clue) if gap else Question(card.written, card.clue)


def _picked_gap(card: Card) -> Question:
    """The answer is in lower case, as a capital would mark out the one that began the sentence."""
    question = _typed_gap(card)
    return question._replace(answer=question.answer.lower(), wrong=card.wrong_forms)


class Kind(StrEnum):
    """A member is saved as its row's name."""

    MEET = KindRow(
        "meet",
        "New word",
        face="lesson",
        reply="none",
        needs=lambda card: True,
        ask=lambda card: Question(card.written, card.written),
    )
    CHOOSE = KindRow(
        "choose",
        "What does it mean?",
        face="word",
        reply="options",
        for_meaning=("first", "young"),
        needs=lambda card: card.clue and card.clue == card.meaning,
        instead="dial",
        ask=lambda card: Question(card.meaning, card.written, wrong=card.wrong_meanings),
        earns=Grade.GOOD,
    )
    PICK = KindRow(
        "pick",
        "Fill the gap",
        face="gap",
        reply="options",
        shown_as="gap",
        for_meaning=("second", "second", "young"),
        needs=lambda card: card.clue and card.gap,
        instead="dial",
        ask=_picked_gap,
        earns=Grade.GOOD,
    )
    DIAL = KindRow(
        "dial",
        "Spell it",
        reply="dial",
        for_meaning=("second", "holding"),
        for_spelling=("first", "young"),
        needs=lambda card: card.clue and is_word(card.word) and len(card.word) <= MOST_ON_A_DIAL,
        instead="type",
    )
    TYPE = KindRow("type", "Type it", for_meaning=("holding", "known"), for_spelling=("known",))
    FILL = KindRow(
        "fill",
        "Fill the gap",
        face="gap",
        shown_as="gap",
        for_meaning=("known",),
        for_spelling=("holding", "known"),
        needs=lambda card: card.clue and card.gap,
        instead="type",
        ask=_typed_gap,
    )
    HEAR = KindRow(
        "hear",
        "Listen, and type it",
        face="voice",
        for_meaning=("known",),
        for_spelling=("second", "young", "holding", "known"),
        needs=lambda card: True,
        ask=lambda card: Question(card.written, clue=card.clue if card.sounds_like_another else ""),
        earns=Grade.GOOD,
        free_tries=0,
    )
    # This one is asked only after "I know this".
    CLAIM = KindRow("claim", "Show that you know it", shown_as="type", earns=Grade.EASY)

    row: KindRow

    def __new__(cls, row: KindRow) -> Self:
        kind = str.__new__(cls, row.name)
        kind._value_, kind.row = row.name, row
        return kind

    @property
    def shown_as(self) -> str:
        return self.row.shown_as or self.row.name

    @property
    def is_typed(self) -> bool:
        return self.row.reply == "field"


Ladder = Mapping[Stage, list[Kind]]  # the kinds to draw from at each stage


def _ladder(stages_of: Callable[[KindRow], tuple[Stage, ...]]) -> Ladder:
    asked = [(stage, kind) for kind in Kind for stage in stages_of(kind.row)]
    return {stage: [kind for at, kind in asked if at == stage] for stage in get_args(Stage)}


FOR_MEANING = _ladder(lambda row: row.for_meaning)
FOR_SPELLING = _ladder(lambda row: row.for_spelling)


def askable(kind: Kind, card: Card) -> Kind:
    """A kind for which the card lacks the material gives way to the nearest that it allows."""
    row = kind.row
    if row.needs(card) and (row.reply != "options" or len(row.ask(card).wrong) >= WRONG_CHOICES):
        return kind
    return askable(next(other for other in Kind if other == row.instead), card)


def pose(kind: Kind, card: Card, rng: Rng) -> Question:
    question = kind.row.ask(card)
    if kind.row.reply != "options":
        return question
    options = [question.answer, *rng.shuffled(question.wrong)[:WRONG_CHOICES]]
    return question._replace(options=tuple(rng.shuffled(options)))
