"""How Vocabula deals a round for each occasion."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.learning.lexicon import Spellings
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList
from game.core.play.challenges import ChallengeLinks
from game.core.play.new_games import NewGames
from game.core.play.scorecards import Scorecard, card_of_round
from game.vocabula.rules import dealing
from game.vocabula.rules.round import Deal, Dealt, Round
from game.vocabula.rules.saves import CHOICES

LINKS = ChallengeLinks("vocabula", Deal)


class NewRounds(NewGames[Round]):
    def free(self, fetched: Sequence[Dealt] = ()) -> Round:
        choices, known = self.store.read(CHOICES), Spellings(self.store)
        deal = dealing.free_deal(choices, self.seed, self.words, known, fetched)
        return dealing.begin(deal, self.words)

    def daily(self, day: int) -> Round:
        return replace(dealing.begin(dealing.daily_deal(day, self.words), self.words), day=day)

    def from_list(self, word_list: WordList) -> Round:
        deal = dealing.list_deal(word_list, self.seed, Spellings(self.store))
        return dealing.begin(replace(deal, edition=self.words.newest_edition), self.words)

    def list_in(self, state: Round) -> WordList | None:
        listed = (ListWord(each.word, each.own_meaning, each.example) for each in state.deal.words)
        return WordList(state.deal.name, tuple(listed)) if state.deal.is_list else None

    def challenge(self, code: str, day: int | None) -> Round:
        deal, score = LINKS.read(code, self.words)
        state = dealing.begin(deal, self.words) if day is None else self.daily(day)
        return replace(state, to_beat=score)

    def holds_daily(self, code: str, day: int) -> bool:
        return LINKS.holds(code, dealing.daily_deal(day, self.words), self.words)

    def challenge_code(self, state: Round, score: int) -> str:
        return LINKS.write(state.deal, score, self.words)

    def scorecard(self, state: Round) -> Scorecard:
        return card_of_round(state.deal, (each.points for each in state.scored), state.day)
