"""How WordForge sets a run up for each occasion."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from game.core.play.new_games import NewGames
from game.core.play.scorecards import Line, Scorecard
from game.core.saves.keys import fingerprint
from game.core.words import Words
from game.forge.rules.battle.rulebook import RULEBOOKS
from game.forge.rules.board.dealer import Dealer, dealer_for
from game.forge.rules.challenge import SentRun, daily_setup, read_link, verified, write_link
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Run, Setup
from game.forge.rules.model.tuning import MOST_BOUNTIES
from game.forge.rules.run import play, start
from game.forge.rules.saves import CHOICES, SavedRun

WORDS_COMPARED = 10


@dataclass(frozen=True)
class NewRuns(NewGames[SavedRun]):
    due: Sequence[str] = ()  # The first of these words that fit a board become bounties.
    theirs: Run | None = None  # It is a challenge's run, if that has been played through already.
    proves_scores = True

    def free(self) -> SavedRun:
        choices, edition = self.store.read(CHOICES), self.words.newest_edition
        bounties = tuple(islice(filter(Dealer(self.words).can_plant, self.due), MOST_BOUNTIES))
        setup = Setup(self.seed, choices.difficulty, (), None, bounties, edition=edition)
        rulebook = RULEBOOKS[choices.mode]
        return self._set_out(rulebook.free_setup(setup, choices, self.store.read(rulebook.records)))

    def daily(self, day: int) -> SavedRun:
        return replace(self._set_out(daily_setup(day, self.words)), day=day)

    def challenge(self, code: str, day: int | None) -> SavedRun:
        challenge, theirs = read_link(code, self.words), self.theirs
        if theirs is None:
            theirs, _ = list(verified(challenge, dealer_for(challenge.setup, self.words)))[-1]
        return replace(self._set_out(challenge.setup), day=day, to_beat=theirs.tally.score)

    def holds_daily(self, code: str, day: int) -> bool:
        return read_link(code, self.words).setup == daily_setup(day, self.words)

    def challenge_code(self, state: SavedRun, score: int) -> str:
        return write_link(SentRun(state.run.setup, state.run.moves))

    def scorecard(self, state: SavedRun) -> Scorecard | None:
        """An abandoned run has none, as a link holds a whole run."""
        return _card_of(state.run)._replace(day=state.day) if state.run.is_over else None

    def replayed(self, code: str) -> Iterator[Scorecard]:
        sent = read_link(code, self.words)
        return (_card_of(run) for run, _ in verified(sent, dealer_for(sent.setup, self.words)))

    def _set_out(self, setup: Setup) -> SavedRun:
        return SavedRun(start(setup, dealer_for(setup, self.words)))


def _card_of(run: Run) -> Scorecard:
    """Two runs cast different words, so the longest of each are compared."""
    longest = sorted(dict.fromkeys(run.words), key=len, reverse=True)[:WORDS_COMPARED]
    lines = tuple(Line(word, len(word)) for word in longest)
    return Scorecard(fingerprint(run.setup), run.tally.score, lines)


def descended(won: SavedRun, words: Words) -> SavedRun:
    """Takes a won run, which has been recorded, on into the endless acts."""
    run, _ = play(won.run, Move(Verb.DESCEND), dealer_for(won.run.setup, words))
    return replace(won, run=run)
