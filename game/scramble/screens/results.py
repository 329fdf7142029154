"""How a round went."""

from game.browser.dom import Element
from game.scramble.rules import scores, wording
from game.scramble.rules.round import Dealt, Outcome, Round
from game.scramble.rules.saves import SCORES
from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.rounds.results import RoundResults
from game.ui.widgets import show_stats
from game.ui.words.word_list import WordLine, show_word_lines


class Results(RoundResults[Round]):
    template = "scramble-results"
    title = "Scramble results"
    game = "scramble"

    def enter(self) -> None:
        super().enter()
        state, root = self.state, self.root
        root.fill(praise=wording.praise(state), name=wording.round_name(state))
        show_stats(root, score=state.score, best_streak=state.best_streak)
        show_stats(root, accuracy=state.accuracy, words_per_minute=state.words_per_minute)
        root.part("pace").show(state.deal.is_speed)
        show_word_lines(self, "scramble", list(map(_line, state.deal.words, state.outcomes)))
        banner = self._banner()
        root.fill_or_hide(banner=banner)
        if state.day is not None:
            root.control("categories").set_text("Free Play")
        if state.earns_confetti:
            effects.confetti(self)
        announce(f"Round over. {state.score} points, {state.accuracy}% accuracy. {banner}")

    def do_categories(self, _: Element) -> None:
        self.app.router.go("#/scramble")

    def summary(self) -> str:
        return wording.summary(self.state)

    def _banner(self) -> str:
        rank = scores.rank_of(self.app.store.read(SCORES), self.state)
        return f"New High Score! Rank {rank}" if rank else self.challenge_verdict()


def _line(dealt: Dealt, outcome: Outcome) -> WordLine:
    notes = {"solved": f"+{outcome.points}", "timeout": "Time up", "skipped": "Skipped"}
    return WordLine(dealt.word, outcome.solved, notes[outcome.result], dealt.meaning, outcome.built)
