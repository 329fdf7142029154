"""Journey's pages as the runner sees them, and what is stored of them."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.learning.lessons import Learned, Lesson
from game.core.play.profile import Profile
from game.core.play.rules import Rules
from game.core.play.runner import Runner
from game.core.play.saved_games import SavedGames
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, union
from game.core.saves.merging import Joined
from game.core.saves.store import Store
from game.vocabula.rules.journey import progress, puzzle
from game.vocabula.rules.journey.moves import Event, Kind, Move, Step, play
from game.vocabula.rules.journey.pages import Page
from game.vocabula.rules.journey.progress import Progress
from game.vocabula.rules.journey.puzzle import Puzzle

PUZZLES = SavedGames(
    "vocabula",
    "Journey",
    Puzzle,
    mode="journey",
    trail=lambda puzzle: (puzzle.page,),
    merge=Entries(Joined(Puzzle.joined_with), by_time=True),
)
PROGRESS = SaveKey(
    "vocabula:journey:progress", "Journey stars and ink", Progress, Progress(), progress.merge
)


class Journey(Rules[Puzzle, Move, Event]):
    saved = PUZZLES
    other_keys = (PROGRESS,)

    def step(self, state: Puzzle, ms: int, move: Move | None) -> Step:
        return (state, []) if move is None else play(state, move, self.words)

    def describe(self, state: Puzzle) -> str:
        return f"Page {state.page.number} · {len(state.found)} of {len(state.page.words)} words"

    def lessons(self, state: Puzzle, events: list[Event]) -> Iterator[Lesson]:
        if Event(Kind.FOUND, state.page.spine) in events:
            was_helped = any(cell in state.bought for cell in state.page.placements[0].letters)
            yield Learned(state.page.spine, shaky=was_helped)

    def remember(self, store: Store, state: Puzzle) -> None:
        store.update(PROGRESS, lambda stored: stored.after(state))


def open_page(profile: Profile, page: Page, *, afresh: bool = False) -> Runner[Puzzle, Move, Event]:
    """The page as it was left, with any bonus words that an import has brought since."""
    rules, store, name = Journey(profile.words), profile.store, f"page {page.number}"
    saved, record = PUZZLES.load(store, name), store.read(PROGRESS).record(page.number)
    state = puzzle.begin(page, profile.words) if afresh or saved is None else saved
    state = replace(
        state,
        bonus=union(state.bonus, record.bonus),
        bought_before=max(state.bought_before, record.bought - len(state.bought)),
    )
    rules.remember(store, state)
    if state != saved:
        PUZZLES.save(store, name, state)
    return Runner(profile, rules, name, state)


def page_to_continue(store: Store) -> int | None:
    """The unfinished page played last, or else the next. None once the book is finished."""
    earned = store.read(PROGRESS)
    begun = (each for each in PUZZLES.unfinished(store).values() if not each.is_untouched)
    latest = next(begun, None)
    return latest.page.number if latest else earned.next_page()
