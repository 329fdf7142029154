"""The note under the grid tells of one word. One side has its clue, and the other its meaning."""

from typing import NamedTuple

from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.puzzle import Puzzle


class Note(NamedTuple):
    label: str
    text: str
    is_clue: bool = False


def is_meaning_for_sale(word: str, state: Puzzle) -> bool:
    return state.is_sharp and word not in state.found and word not in state.explained


def note_on(word: str, state: Puzzle, book: Book, *, turned: bool = False) -> Note:
    """A Plain word opens on its meaning, except the spine. So does one whose meaning was bought."""
    if word in state.found:
        return Note(word.upper(), book.meanings[word])
    is_plain = not state.is_sharp and word != state.page.spine
    opens_on_meaning = is_plain or word in state.explained
    if opens_on_meaning != turned and not is_meaning_for_sale(word, state):
        return Note(f"{len(word)} letters", book.hint(state.page, word))
    return Note(f"Clue, {len(word)} letters", book.clue(state.page, word), is_clue=True)


def stand_ins(state: Puzzle, book: Book) -> list[str]:
    """Gives a text as wide as each that the note may hold, but with every word's letters sorted.

    The page lays them unseen under the note, so that it keeps one height and the dial stays put.
    """
    texts = (it for word in state.page.words for it in (book.clues[word], book.meanings[word]))
    longest = sorted(texts, key=len)[-3:]
    label = f"Clue, {len(state.page.spine)} letters:"
    return [" ".join([label, *("".join(sorted(word)) for word in it.split())]) for it in longest]
