"""How a round went."""

from functools import cached_property

from game.browser import canvas
from game.browser.dom import Element
from game.browser.files import File
from game.core.play.new_games import NewGames
from game.ui.parts import dialog, effects
from game.ui.parts.announcer import announce
from game.ui.rounds.results import RoundResults
from game.ui.widgets import Stat
from game.ui.words.word_list import WordLine, show_word_lines
from game.vocabula.rules import wording
from game.vocabula.rules.round import Dealt, Outcome, Round
from game.vocabula.screens import picture, waiting


class Results(RoundResults[Round]):
    template = "vocabula-results"
    title = "Vocabula results"
    game = "vocabula"

    def enter(self) -> None:
        super().enter()
        state, root, banner = self.state, self.root, self.challenge_verdict()
        root.fill(praise=wording.praise(state), name=wording.round_name(state))
        root.fill_or_hide(banner=banner)
        Stat(root, "score").show(state.score)
        Stat(root, "solved").show(state.solved, f"{state.solved}/{len(state.deal.words)}")
        Stat(root, "best-combo").show(state.best_combo)
        Stat(root, "time").show(round(state.total_ms / 1000), wording.duration(state.total_ms))
        show_word_lines(self, self.game, list(map(_line, state.words, state.outcomes)))
        if state.day is not None:
            root.control("go").set_text("Free play")
        if state.solved == len(state.deal.words):
            effects.confetti(self)
        announce(f"Round over. {state.score} points. {wording.tally(state)}. {banner}")

    def deal_again(self, new: NewGames[Round], begin: waiting.Begin) -> None:
        waiting.begin_free(self, "again", begin)

    def summary(self) -> str:
        return wording.summary(self.state)

    def picture(self) -> File:
        return self._picture.file("vocabula.png")

    def do_picture(self, _: Element) -> None:
        image = dialog.show(self, "vocabula-picture").find("img")
        image.set_attribute("src", self._picture.url)
        image.set_attribute("alt", f"{self.state.score} points. {wording.tally(self.state)}")

    def do_save_picture(self, _: Element) -> None:
        self.picture().download()

    @cached_property
    def _picture(self) -> canvas.Picture:
        return canvas.paint(picture.SIZE, picture.drawing(self.state))


def _line(dealt: Dealt, outcome: Outcome) -> WordLine:
    note = f"+{outcome.points}" if outcome.points else "Warm-up" if outcome.solved else "Skipped"
    return WordLine(dealt.word, outcome.solved, note, dealt.own_meaning, outcome.built)
