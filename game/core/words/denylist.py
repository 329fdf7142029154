"""The words that the games never deal, suggest, plant or spell by accident."""

from collections.abc import Iterable

SHORTEST = 3


class DenyList:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = frozenset(words)

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def spelled_in(self, letters: str) -> bool:
        """Says whether any run of letters is denied. It suits only scrambles, as it flags CLASS."""
        return any(
            letters[start:end] in self._words
            for start in range(len(letters))
            for end in range(start + SHORTEST, len(letters) + 1)
        )
