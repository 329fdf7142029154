"""How a round went."""

from game.browser import window
from game.browser.dom import Element
from game.core.wordlists import ListWord
from game.scramble.rules import challenge, scores, wording
from game.scramble.rules.round import Outcome, Round
from game.scramble.rules.saves import CHOICES, SCORES
from game.ui import daily, effects
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.sharing import share
from game.ui.widgets import show_stats
from game.ui.word_list import WordLine, WordLines


class Results(Screen):
    template = "scramble-results"
    title = "Scramble results"

    def __init__(self, app: App, state: Round) -> None:
        super().__init__(app)
        self._state = state

    def enter(self) -> None:
        state, root = self._state, self.root
        root.fill(praise=wording.praise(state), name=wording.round_name(state))
        show_stats(root, score=state.score, best_streak=state.best_streak)
        show_stats(root, accuracy=state.accuracy, words_per_minute=state.words_per_minute)
        root.part("pace").show(state.deal.is_speed)
        WordLines(self, "scramble", list(map(_line, state.deal.words, state.outcomes)))
        banner = self._banner()
        root.fill(banner=banner)
        root.part("banner").show(bool(banner))
        if state.day is not None:
            daily.show_panel(self, "scramble", state.day)
            root.control("again").remove()
            root.control("categories").set_text("Free Play")
        if state.earns_confetti:
            effects.confetti(self)
        announce(f"Round over. {state.score} points, {state.accuracy}% accuracy. {banner}")

    def on_new_day(self) -> None:
        if self._state.day is not None:
            self.app.router.refresh()

    def do_again(self, control: Element) -> None:
        """A list or a challenge goes back to its own start screen; free play deals at once."""
        router = self.app.router
        if router.route.path == "/scramble":
            self.app.store.write(CHOICES, self._state.deal.choices)
        router.refresh()
        if router.route.path == "/scramble" and (start := getattr(router.screen, "do_start", None)):
            start(control)

    def do_categories(self, _: Element) -> None:
        self.app.router.go("#/scramble")

    def do_share(self, _: Element) -> None:
        route = "#/scramble" if self._state.day is None else "#/scramble/daily"
        share(self, f"{wording.summary(self._state)}\n{window.link_to(route)}")

    def do_challenge(self, _: Element) -> None:
        link = window.link_to(
            f"#/scramble/challenge?c={challenge.write(self._state, self.app.words)}"
        )
        share(self, f"I scored {self._state.score} in Scramble. Same words, your turn:\n{link}")

    def _banner(self) -> str:
        state = self._state
        if state.to_beat is not None:
            lead = state.score - state.to_beat
            result = "You win!" if lead > 0 else "A tie!" if lead == 0 else "Not this time."
            return f"{result} The score to beat was {state.to_beat}."
        rank = scores.rank_of(self.app.store.read(SCORES), state)
        return f"New High Score! Rank {rank}" if rank else ""


def _line(dealt: ListWord, outcome: Outcome) -> WordLine:
    notes = {"solved": f"+{outcome.points}", "timeout": "Time up", "skipped": "Skipped"}
    return WordLine(dealt.word, outcome.solved, notes[outcome.result], dealt.meaning, outcome.built)
