"""The daily page: one Sharp crossword, with an inkwell of its own so that all start alike."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.dailies.ranks import TopScore
from game.core.dailies.story import Sign, sign_of, story
from game.core.learning.lessons import Learned, Lesson, Missed
from game.core.play.rules import Rules
from game.core.play.saved_games import SavedGames
from game.core.words import Words
from game.vocabula.manifest import DAILY_PAGE
from game.vocabula.rules.journey import puzzle
from game.vocabula.rules.journey.book import Book
from game.vocabula.rules.journey.ink import FIRST_INK, HINT_PRICE, drops_for
from game.vocabula.rules.journey.moves import Event, Kind, Move, Step, play
from game.vocabula.rules.journey.puzzle import FULL_MARKS, Puzzle

DAYS = SavedGames(
    "vocabula", "Crossword", Puzzle, mode="page", trail=lambda it: (it.day, *it.found)
)


class DailyPages(Rules[Puzzle, Move, Event]):
    saved = DAYS

    def step(self, state: Puzzle, ms: int, move: Move | None) -> Step:
        return (state, []) if move is None else play(state, move, self.words)

    def top_score(self, day: int) -> TopScore:
        return TopScore(FULL_MARKS)

    def lessons(self, state: Puzzle, events: list[Event]) -> Iterator[Lesson]:
        """The spine joins the lexicon, and so does any word of the pack that is not common."""
        for kind, word in events:
            if kind is Kind.FOUND and (word == state.page.spine or self._is_uncommon(word)):
                yield Learned(word, shaky=state.was_helped(word))
            elif kind is Kind.FINISHED:
                yield from map(Missed, state.missed)

    def _is_uncommon(self, word: str) -> bool:
        entry = self.words.pack.get(word)
        return entry is not None and entry.rarity != "common"


def deal(book: Book, day: int, words: Words) -> Puzzle:
    edition = words.edition(words.edition_on(day))
    return replace(puzzle.begin(book.page_on(day), edition), day=day, is_sharp=True)


def ink_left(state: Puzzle) -> int:
    return FIRST_INK + sum(map(drops_for, state.bonus)) - HINT_PRICE * state.hints


def sign_for(word: str, state: Puzzle) -> Sign:
    return sign_of(solved=word in state.found, helped=state.was_helped(word))


def signs(state: Puzzle) -> list[Sign]:
    """They are in the order of solving, so they tell nothing of the grid."""
    return [sign_for(word, state) for word in (*state.found, *state.missed)]


def summary(day: int, score: int, state: Puzzle | None) -> str:
    """The summary is for sharing, so it names no word. An old day has only its score."""
    lines = [f"Inkhoard {DAILY_PAGE.title} · Daily No. {day}", f"{score} of {FULL_MARKS} points"]
    if state:
        lines.append(story(signs(state)))
    return "\n".join(lines)
