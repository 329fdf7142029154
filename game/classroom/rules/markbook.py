"""The markbook is the teacher's table of pupils by words, for one list."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.rules.attempts import Attempt
from game.core.lists.entries import ListWord, is_barred
from game.core.lists.wordlists import WordList, tidy_name
from game.core.saves.spreadsheets import csv_file
from game.core.words import Words
from game.study.rules.marking import spelling

MOST_MISSED = 20  # words, in a list that is made of them


class Trouble(NamedTuple):
    written: str
    misses: int
    mistakes: list[tuple[str, int]]  # the commonest first


class Markbook:
    def __init__(self, attempts: Sequence[Attempt]) -> None:
        self.attempts = attempts
        self.first_attempts = [each for each in attempts if each.number == 1]
        # A word that was swapped for another between two tests keeps its column.
        self.words = list(dict.fromkeys(word for each in attempts for word, _ in each.tries))

    def answers(self, attempt: Attempt) -> list[str | None]:
        """A word that was not asked has None."""
        return list(map(dict(attempt.tries).get, self.words))

    def troubles(self) -> list[Trouble]:
        """A trouble is a word that anyone missed at first. The most missed comes first."""
        troubles = []
        for written in self.words:
            missing = (each for each in self.first_attempts if written in each.missed)
            wrong = [dict(each.tries)[written] for each in missing]
            mistakes = Counter(spelling(typed, with_capitals=True) for typed in wrong if typed)
            if wrong:
                troubles.append(Trouble(written, len(wrong), mistakes.most_common()))
        return sorted(troubles, key=lambda trouble: -trouble.misses)

    def most_missed_list(self, name: str, own: WordList | None, words: Words) -> WordList | None:
        listed = {entry.written: entry for entry in own.words} if own else {}
        missed = [trouble.written for trouble in self.troubles()[:MOST_MISSED]]
        entries = [listed.get(written) or ListWord(written) for written in missed]
        return list_of_misses(f"Most missed: {name}", entries, words)

    def as_csv(self) -> bytes:
        header = ["pupil", "right", "out of", *self.words, "saw the words"]
        rows = (
            [label(it), it.right, len(it.test.tries), *self.answers(it), it.test.saw_words]
            for it in self.attempts
        )
        return csv_file([header, *rows])


def label(attempt: Attempt) -> str:
    return f"{attempt.name} ({attempt.number})" if attempt.number > 1 else attempt.name


def list_of_misses(name: str, entries: Sequence[ListWord], words: Words) -> WordList | None:
    """The words may have come from a link alone, so each is checked as a list's would be."""
    kept = {each.word: each for each in entries if not is_barred(each.word, words)}
    return WordList(tidy_name(name), tuple(kept.values())) if kept else None
