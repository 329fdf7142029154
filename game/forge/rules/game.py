"""WordForge as the runner sees it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.dailies.log import DailyLog
from game.core.dailies.ranks import TopScore
from game.core.learning.lessons import Learned, Lesson, Reviewed
from game.core.learning.repetition import grade
from game.core.play.rules import Rules
from game.core.saves.store import Store
from game.forge.rules.battle.rulebook import RULEBOOKS, daily_rulebook, rulebook_of
from game.forge.rules.board.dealer import DealError, dealer_for
from game.forge.rules.model import events
from game.forge.rules.model.moves import IllegalMoveError, Move
from game.forge.rules.new_runs import NewRuns
from game.forge.rules.run import play
from game.forge.rules.saves import CHOICES, RUNS, SavedRun


class Abandon:
    """This move ends a run where it stands. It is no part of the run's notation."""


class Refused(NamedTuple):
    reason: str


class Recorded(NamedTuple):
    """This event says what a finished run did to the player's records."""

    unlocked: tuple[str, ...] = ()  # relics, heroes and depths
    is_best_score: bool = False


Event = events.Event | Refused | Recorded


class WordForge(Rules[SavedRun, Move | Abandon, Event]):
    saved = RUNS
    new_games = NewRuns
    other_keys = (*(rulebook.records for rulebook in RULEBOOKS.values()), CHOICES)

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

    def top_score(self, day: int) -> TopScore:
        return TopScore(daily_rulebook(day).strong_score(day), "a strong run")

    def lessons(self, state: SavedRun, caused: list[Event]) -> Iterator[Lesson]:
        for event in caused:
            if isinstance(event, events.WordCast | events.RiddleSolved):
                yield Learned(event.word)
            # A challenge's bounties were due for its sender, and not for this player.
            elif isinstance(event, events.BountyClaimed) and state.to_beat is None:
                # Failed casts need not have been tries at this word, so they are one slip.
                failures = [cast.power for cast in state.run.battle.casts].count(0)
                yield Reviewed(event.word, grade(event.word, solved=True, slips=min(failures, 1)))

    def finish(self, store: Store, state: SavedRun, today: int) -> list[Event]:
        """An abandoned daily keeps its summary, but like a round that is quit it is given up."""
        if state.is_abandoned and state.day is not None:
            DailyLog(store, self.daily).forfeit(state.day)
        run, key = state.run, rulebook_of(state.run.setup).records
        before = store.read(key)
        after = store.update(key, lambda records: records.after(run))
        unlocked = tuple(name for name in after.unlocked if name not in before.unlocked)
        return [Recorded(unlocked, is_best_score=0 < before.best_under(run.setup) < state.score)]
