"""The words that the games never deal, suggest, plant or spell by accident."""

from collections.abc import Iterable

SHORTEST = 3


class DenyList:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = frozenset(words)

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def spelled_in(self, letters: str) -> bool:
        """Whether any run of these letters is denied. For scrambles only: it would flag CLASS."""
        return any(
            letters[start:end] in self._words
            for start in range(len(letters))
            for end in range(start + SHORTEST, len(letters) + 1)
        )
