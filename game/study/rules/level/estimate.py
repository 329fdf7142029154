"""Replies to words of known rank give an estimate of a vocabulary, by Bayes' rule on a grid.

The model is that a learner knows half of the words at some rank, their *midpoint*, nearly all of
those at a third of it, and few at three times it. Of a word that they do not know, they either say
so or guess. Wrong picks show how much they guess, so lucky ones are allowed for.
"""

from functools import lru_cache
from math import exp, log
from typing import Annotated, Literal, NamedTuple

from game.core.learning.lexicon import Term

OPTIONS = 4
RAREST = 30_000  # rank: past it, our counts of use cannot put words in order
STEEPNESS = 3.2  # of the chance of knowing a word, against the logarithm of its rank
MIDPOINTS = [250 * 1.1**step for step in range(54)]
GUESSING = (0.03, 0.3, 0.65, 0.97)  # the share of unknown words at which a learner guesses

Outcome = Literal["right", "wrong", "passed"]
IF_KNOWN: dict[Outcome, float] = {"right": 0.95, "wrong": 0.035, "passed": 0.015}


class Reply(NamedTuple):
    word: Term
    rank: Annotated[int, range(1, 10**6)]
    outcome: Outcome


Replies = tuple[Reply, ...]


def midpoint(replies: Replies) -> float:
    """Gives the geometric mean of the midpoints, each weighted by how well it fits the replies."""
    weights = list(map(sum, _weights(replies)))
    total = sum(weight * log(each) for weight, each in zip(weights, MIDPOINTS, strict=True))
    return exp(total / sum(weights))


def size(replies: Replies) -> int:
    """The size is the number of words known at all ranks, to two figures, as it is rough."""
    middle, step = midpoint(replies), 50
    known = step * sum(_chance(rank, middle) for rank in range(step // 2, RAREST, step))
    return int(float(f"{known:.2g}"))


def _chance(rank: int, middle: float) -> float:
    return float(1 / (1 + (rank / middle) ** STEEPNESS))


@lru_cache(maxsize=2)
def _weights(replies: Replies) -> list[list[float]]:
    """There is a row for each midpoint, with a weight for each share of guessing."""
    if not replies:
        return [[1.0] * len(GUESSING) for _ in MIDPOINTS]
    _, rank, outcome = replies[-1]
    if_unknown = [
        {"right": share / OPTIONS, "wrong": share - share / OPTIONS, "passed": 1 - share}[outcome]
        for share in GUESSING
    ]
    return [
        [
            weight * (known * IF_KNOWN[outcome] + (1 - known) * otherwise)
            for weight, otherwise in zip(row, if_unknown, strict=True)
        ]
        for row, middle in zip(_weights(replies[:-1]), MIDPOINTS, strict=True)
        for known in [_chance(rank, middle)]
    ]
