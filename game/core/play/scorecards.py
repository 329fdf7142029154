"""A scorecard is as much of a finished game as two players need in order to compare theirs."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from game.core.dailies.days import Day
from game.core.play.challenges import MOST_WORDS, WordDeal
from game.core.saves.codec import Count
from game.core.saves.keys import fingerprint
from game.core.words.letters import Word


class Line(NamedTuple):
    word: Word
    points: Count


class Scorecard(NamedTuple):
    puzzle: Annotated[str, range(1, 20)]  # the same for all who were dealt the same game
    score: Count
    lines: Annotated[tuple[Line, ...], range(MOST_WORDS + 1)] = ()
    day: Day | None = None


def card_of_round(deal: WordDeal, points: Iterable[int], day: int | None) -> Scorecard:
    """`points` are those of each word that was reached."""
    dealt = [each.word for each in deal.words]
    lines = tuple(map(Line, dealt, points))
    return Scorecard(fingerprint((deal.seed, dealt)), sum(it.points for it in lines), lines, day)
