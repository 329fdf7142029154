"""Vocabula's rounds as the runner sees them."""

from collections.abc import Iterator

from game.core.dailies.ranks import TopScore
from game.core.learning.lessons import Learned, Lesson, Missed, Reviewed, solved_as
from game.core.learning.repetition import grade
from game.core.play.rules import Rules
from game.core.tiles.row import TileMove
from game.vocabula.rules import scoring
from game.vocabula.rules.hints import Hint
from game.vocabula.rules.moves import Event, Press, Step, play, wait
from game.vocabula.rules.new_rounds import NewRounds
from game.vocabula.rules.round import Round
from game.vocabula.rules.saves import CHOICES, ROUNDS

SAVE_EVERY_MS = 1000


class Vocabula(Rules[Round, Press | Hint | TileMove, Event]):
    saved = ROUNDS
    new_games = NewRounds
    other_keys = (CHOICES,)

    def step(self, state: Round, ms: int, move: Press | Hint | TileMove | None) -> Step:
        state = wait(state, ms)
        return (state, []) if move is None else play(state, move, self.words)

    def alarm(self, state: Round) -> int | None:
        return SAVE_EVERY_MS if state.is_solving else None

    def top_score(self, day: int) -> TopScore:
        dealt = self.words.schedule.deal_for("vocabula", day)
        return TopScore(scoring.best_possible(map(len, dealt)))

    def lessons(self, state: Round, events: list[Event]) -> Iterator[Lesson]:
        if Event.SOLVED not in events and Event.SKIPPED not in events:
            return
        word, solved, effort = state.dealt.word, Event.SOLVED in events, state.effort
        shaky = bool(effort.hints) or state.deal.is_list
        own = state.dealt.own_meaning
        if solved:
            yield solved_as(state.outcomes[-1].built, Learned(word, shaky, own), self.words)
        else:
            yield Missed(word, state.deal.is_list, own)
        if state.is_warming_up:
            slips = max(effort.wrong_rows, int(effort.clue))
            given = grade(word, solved=solved, revealed=effort.letters, slips=slips, ms=effort.ms)
            yield Reviewed(word, given)
