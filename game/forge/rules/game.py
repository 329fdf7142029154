"""WordForge as the runner sees it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.dailies.ranks import TopScore
from game.core.learning.lessons import Learned, Lesson, Reviewed
from game.core.learning.repetition import grade
from game.core.play.rules import Rules
from game.core.saves.store import Store
from game.forge.rules import events
from game.forge.rules.dealer import DealError, dealer_for
from game.forge.rules.expedition.daily import FIRST_DAY
from game.forge.rules.expedition.progress import unlocked_between
from game.forge.rules.moves import IllegalMoveError, Move
from game.forge.rules.new_runs import NewRuns
from game.forge.rules.places import stage_of
from game.forge.rules.records import unlocked_relics
from game.forge.rules.run import play
from game.forge.rules.saves import CHOICES, PROGRESS, RECORDS, RUNS, SavedRun

# A run has no best possible score, so dailies are ranked against the expert bot's median.
STRONG_CLASSIC_RUN, STRONG_EXPEDITION = 10_200, 3_000


class Abandon:
    """The move that ends a run where it stands. It is no part of the run's notation."""


class Refused(NamedTuple):
    reason: str


class Recorded(NamedTuple):
    """What a finished run did to the player's records."""

    unlocked: tuple[str, ...] = ()  # relics, heroes and depths
    is_best_score: bool = False


Event = events.Event | Refused | Recorded


class WordForge(Rules[SavedRun, Move | Abandon, Event]):
    saved = RUNS
    new_games = NewRuns
    other_keys = (RECORDS, PROGRESS, CHOICES)

    def step(
        self, state: SavedRun, ms: int, move: Move | Abandon | None
    ) -> tuple[SavedRun, list[Event]]:
        if move is None or state.is_finished:
            return state, []
        if isinstance(move, Abandon):
            return replace(state, is_abandoned=True), []
        try:
            run, caused = play(state.run, move, dealer_for(state.run.setup, self.words))
        except (IllegalMoveError, DealError) as refusal:
            return state, [Refused(str(refusal))]
        return replace(state, run=run), [*caused]

    def describe(self, state: SavedRun) -> str:
        mode = "Expedition" if state.run.setup.is_expedition else "Run"
        occasion = mode if state.to_beat is None else "Challenge"
        name = occasion if state.day is None else f"Daily No. {state.day}"
        return f"{name} · {stage_of(state.run)}"

    def top_score(self, day: int) -> TopScore:
        return TopScore(
            STRONG_EXPEDITION if day >= FIRST_DAY else STRONG_CLASSIC_RUN, "a strong run"
        )

    def lessons(self, state: SavedRun, caused: list[Event]) -> Iterator[Lesson]:
        for event in caused:
            if isinstance(event, events.WordCast | events.RiddleSolved):
                yield Learned(event.word)
            # A challenge's bounties were due for its sender, and not for this player.
            elif isinstance(event, events.BountyClaimed) and state.to_beat is None:
                failures = sum(not cast.power for cast in state.run.battle.casts)
                yield Reviewed(event.word, grade(event.word, solved=True, slips=failures))

    def finish(self, store: Store, state: SavedRun, today: int) -> list[Event]:
        run = state.run
        if run.setup.is_expedition:
            earlier = store.read(PROGRESS)
            later = store.update(PROGRESS, lambda progress: progress.after(run))
            return [
                Recorded(unlocked_between(earlier, later), 0 < earlier.best_score < state.score)
            ]
        before = store.read(RECORDS)
        after = store.update(RECORDS, lambda records: records.after(run))
        unlocked = tuple(r for r in unlocked_relics(after) if r not in unlocked_relics(before))
        best = before.best_scores.get(run.setup.difficulty, 0)
        return [Recorded(unlocked, is_best_score=0 < best < state.score)]
