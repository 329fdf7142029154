"""How a round went, under its punchline."""

from game.browser.dom import Element
from game.browser.events import Key
from game.core.play.runner import Runner
from game.scramble.rules import scores, wording
from game.scramble.rules.punchline import wording as punchline_wording
from game.scramble.rules.punchline.game import open_punchline, with_riddle
from game.scramble.rules.punchline.moves import Event
from game.scramble.rules.round import Dealt, Outcome, Round
from game.scramble.rules.saves import ROUNDS, SCORES
from game.scramble.screens.punchline import PunchlinePanel
from game.scramble.screens.riddles import fetch_riddles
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
        self._show_punchline()
        if state.awaits_riddle:
            self.spawn(self._take_riddle())

    def on_tile(self, tile: Element) -> None:
        self._panel.on_tile(tile)

    def on_key(self, key: Key) -> bool:
        return self._punchline is not None and self._panel.on_key(key)

    def on_storage(self) -> None:
        if self._punchline and self._punchline.is_stale:
            self.app.router.refresh()

    def do_categories(self, _: Element) -> None:
        self.app.router.go("#/scramble")

    def summary(self) -> str:
        told = wording.summary(self.state)
        if self._punchline is None:
            return told
        return f"{told}\n{punchline_wording.summary(self._punchline.state)}"

    def _show_punchline(self) -> None:
        self._punchline = runner = open_punchline(self.app.profile, self.state)
        if runner is None:
            return

        def present(events: list[Event]) -> None:
            self._panel.draw(runner.state, events)
            self.root.part("crown").show(runner.state.is_solved)

        self._panel: PunchlinePanel = PunchlinePanel(self, runner.state, runner.play)
        runner.on_step, runner.on_stale = present, self.app.router.refresh
        runner.resume()
        present([])

    async def _take_riddle(self) -> None:
        """The riddles could not be fetched in all the round, but may be now."""
        riddles, profile = await fetch_riddles(self.app), self.app.profile
        for name, state in ROUNDS.all(profile.store).items():
            if riddles and state == self.state:
                self.state = with_riddle(state, riddles, profile)
                Runner(profile, self._rules, name, state).amend(self.state)
                self._show_punchline()

    def _banner(self) -> str:
        rank = scores.rank_of(self.app.store.read(SCORES), self.state)
        return f"New High Score! Rank {rank}" if rank else self.challenge_verdict()


def _line(dealt: Dealt, outcome: Outcome) -> WordLine:
    notes = {"solved": f"+{outcome.points}", "timeout": "Time up", "skipped": "Skipped"}
    return WordLine(dealt.word, outcome.solved, notes[outcome.result], dealt.meaning, outcome.built)
