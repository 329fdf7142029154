"""The markbook is the teacher's table of pupils by words, for one test."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.lists.entries import ListWord, is_barred
from game.core.lists.wordlists import WordList, tidy_name
from game.core.saves.spreadsheets import csv_file
from game.core.words import Words
from game.study.rules.hand_ins import HandIn
from game.study.rules.marking import capitals_count, spelling

MOST_MISSED = 20  # words, in the list that is made of them


class Cell(NamedTuple):
    answer: str
    is_right: bool


class Row(NamedTuple):
    hand_in: HandIn
    pupil: str  # numbered, if the name has come before
    cells: list[Cell]
    right: int


class Trouble(NamedTuple):
    written: str
    misses: int
    mistakes: list[tuple[str, int]]  # the commonest first


class Markbook:
    """Answers are marked here, and not taken as marked from the pupil's device."""

    def __init__(self, hand_ins: Sequence[HandIn]) -> None:
        self.words = [written for written, _ in hand_ins[0].tries] if hand_ins else []
        self._capitals = capitals_count(self.words)
        self.rows = list(self._rows(hand_ins))

    def troubles(self) -> list[Trouble]:
        """A trouble is a word that anyone missed. The most missed comes first."""
        troubles = []
        for at, written in enumerate(self.words):
            wrong = [row.cells[at].answer for row in self.rows if not row.cells[at].is_right]
            mistakes = Counter(self._spelling(answer) for answer in wrong if answer)
            if wrong:
                troubles.append(Trouble(written, len(wrong), mistakes.most_common()))
        return sorted(troubles, key=lambda trouble: -trouble.misses)

    def most_missed_list(self, name: str, own: WordList | None, words: Words) -> WordList | None:
        """The words may have come from a link alone, so each is checked as a list's would be."""
        listed = {entry.written: entry for entry in own.words} if own else {}
        missed = [trouble.written for trouble in self.troubles()[:MOST_MISSED]]
        entries = [listed.get(written) or ListWord(written) for written in missed]
        kept = {each.word: each for each in entries if not is_barred(each.word, words)}
        return WordList(tidy_name(f"Most missed: {name}"), tuple(kept.values())) if kept else None

    def as_csv(self) -> bytes:
        header = ["pupil", "right", "out of", *self.words, "saw the words"]
        rows = (
            [pupil, right, len(cells), *(cell.answer for cell in cells), hand_in.saw_words]
            for hand_in, pupil, cells, right in self.rows
        )
        return csv_file([header, *rows])

    def _rows(self, hand_ins: Sequence[HandIn]) -> Iterator[Row]:
        seen: Counter[str] = Counter()
        for hand_in in sorted(hand_ins, key=lambda each: each.pupil.casefold()):
            seen[name := hand_in.pupil.casefold()] += 1
            answers = dict(hand_in.tries)
            cells = [
                Cell(answers[word], self._spelling(answers[word]) == self._spelling(word))
                for word in self.words
            ]
            pupil = f"{hand_in.pupil} ({seen[name]})" if seen[name] > 1 else hand_in.pupil
            yield Row(hand_in, pupil, cells, sum(1 for cell in cells if cell.is_right))

    def _spelling(self, text: str) -> str:
        return spelling(text, with_capitals=self._capitals)
