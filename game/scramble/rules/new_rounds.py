"""How Scramble deals a round for each occasion."""

import re
from dataclasses import dataclass, replace

from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, refuse_denied
from game.core.play.challenges import ChallengeLinks
from game.core.play.new_games import NewGames
from game.core.play.scorecards import Scorecard, card_of_round
from game.core.saves.settings import SETTINGS
from game.scramble.rules import dealing
from game.scramble.rules.choices import Difficulty
from game.scramble.rules.round import Deal, Round
from game.scramble.rules.saves import CHOICES, RECENT

LINKS = ChallengeLinks("scramble", Deal)


@dataclass(frozen=True)
class NewRounds(NewGames[Round]):
    list_clock: Difficulty | None = None
    insists_on_clock: bool = False  # for a challenge, whatever the settings say

    @property
    def _untimed(self) -> bool:
        return self.store.read(SETTINGS).untimed

    def free(self) -> Round:
        choices, recent = self.store.read(CHOICES), self.store.read(RECENT)
        deal = dealing.free_deal(choices, self.seed, self.words, recent, untimed=self._untimed)
        return replace(dealing.begin(deal, self.words), awaits_riddle=not deal.is_speed)

    def keep_choices_of(self, state: Round) -> None:
        self.store.write(CHOICES, state.deal.choices)

    def daily(self, day: int) -> Round:
        deal = dealing.daily_deal(day, self.words, untimed=self._untimed)
        return replace(dealing.begin(deal, self.words, day=day), awaits_riddle=True)

    def from_list(self, word_list: WordList) -> Round:
        deal = dealing.list_deal(word_list, self.list_clock, self.seed, self.store.read(RECENT))
        return dealing.begin(replace(deal, edition=self.words.newest_edition), self.words)

    def list_in(self, state: Round) -> WordList | None:
        listed = tuple(ListWord(each.word, each.meaning) for each in state.deal.words)
        return WordList(state.deal.list_name, listed) if state.deal.is_list else None

    def challenge(self, code: str, day: int | None) -> Round:
        """A daily is played on the player's own terms, and any other round on the sender's too."""
        deal, score = LINKS.read(code, self.words)
        refuse_denied(re.findall("[a-z]+", " ".join(deal.riddle or ()).lower()), self.words)
        if day is not None:
            deal = dealing.daily_deal(day, self.words)
        untimed = deal.untimed or (self._untimed and not deal.is_speed)
        deal = replace(deal, untimed=untimed and not self.insists_on_clock)
        state = dealing.begin(deal, self.words, day=day, to_beat=score)
        return replace(state, awaits_riddle=day is not None)

    def holds_daily(self, code: str, day: int) -> bool:
        return LINKS.holds(code, dealing.daily_deal(day, self.words), self.words)

    def challenge_code(self, state: Round, score: int) -> str:
        return LINKS.write(state.deal, score, self.words)

    def scorecard(self, state: Round) -> Scorecard:
        return card_of_round(state.deal, (each.points for each in state.outcomes), state.day)
