"""A course's words are browsed and searched a page at a time, to be sorted as known or not."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.learning.progress import StudyProgress
from game.core.lists.entries import plain_form

PAGE = 24  # words, which fill a phone's screen


class Page(NamedTuple):
    words: Sequence[str]
    number: int  # from 0
    pages: int

    @classmethod
    def of(cls, words: Sequence[str], number: int) -> "Page":
        """A number past either end gives the page at that end."""
        pages = max(1, -(-len(words) // PAGE))
        number = max(0, min(number, pages - 1))
        return cls(words[number * PAGE :][:PAGE], number, pages)


def page_left_at(words: Sequence[str], progress: StudyProgress) -> int:
    """Sorting carries on from the last page on which a word was ticked."""
    return max((at for at, word in enumerate(words) if progress.is_sorted(word)), default=0) // PAGE


def matching(words: Sequence[str], text: str, about: Callable[[str], str]) -> list[str]:
    """Gives the words that hold the text, and then those in whose meaning it starts a word."""
    sought = " ".join(plain_form(text).split())
    found = sorted((it for it in words if sought in it), key=lambda it: not it.startswith(sought))
    start = f" {sought}" if sought.isascii() else sought
    return found + [it for it in words if sought not in it and start in plain_form(f" {about(it)}")]
