"""A finished round travels as a link, which holds its deal and the score to beat."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.core.lists.wordlists import refuse_denied
from game.core.saves.codec import Count
from game.core.saves.links import LinkFormat
from game.core.words import Words

MOST_WORDS = 200  # in one round, so that its deal fits a link


class DealtWord(Protocol):
    @property
    def word(self) -> str: ...


class WordDeal(Protocol):
    @property
    def seed(self) -> int: ...

    @property
    def words(self) -> Sequence[DealtWord]: ...

    @property
    def is_list(self) -> bool: ...


Deal = TypeVar("Deal", bound=WordDeal)


class ChallengeLinks(Generic[Deal]):
    def __init__(self, game: str, deal: type[Deal]) -> None:
        pair: Any = tuple
        self._format: LinkFormat[tuple[Deal, int]] = LinkFormat(game, pair[deal, Count], rules=1)

    def write(self, deal: Deal, score: int, words: Words) -> str:
        return self._format.write((deal, score), words.version)

    def read(self, code: str, words: Words) -> tuple[Deal, int]:
        deal, score = self._format.read(code)
        refuse_denied((each.word for each in deal.words), words, is_list=deal.is_list)
        return deal, score

    def holds(self, code: str, deal: Deal, words: Words) -> bool:
        """Two players may take one puzzle on different terms, such as with and without a clock."""
        sent, _ = self.read(code, words)
        return (sent.seed, sent.words) == (deal.seed, deal.words)
