"""The ways into a round whose words are given: the daily, an own list and a friend's challenge."""

from game.browser.dom import Element
from game.core.play.occasions import Challenge, ListPlay
from game.ui.rounds.start import RoundStart
from game.ui.widgets import counted, show_stats
from game.vocabula.rules.game import Vocabula
from game.vocabula.rules.new_rounds import LINKS
from game.vocabula.rules.round import Round
from game.vocabula.screens import gathering, waiting
from game.vocabula.screens.play import Play
from game.vocabula.screens.results import Results


class Start(RoundStart[Round]):
    title = "Vocabula"
    rules_class, play_class, results_class = Vocabula, Play, Results

    def enter(self) -> None:
        super().enter()
        self.spawn(gathering.pack_text(self.app))


class DailyStart(Start):
    template = "vocabula-daily"


class Invitation(Start):
    """An own list waits for its meanings, and a challenge tells the score to beat."""

    template = "vocabula-invitation"

    def enter(self) -> None:
        super().enter()
        if isinstance(self.occasion, Challenge):
            deal, score = LINKS.read(self.occasion.code, self.app.words)
            about = (deal.name, counted(len(deal.words), "word"))
            self.root.fill(name=" · ".join(filter(None, about)))
            show_stats(self.root, to_beat=score)

    def do_start(self, control: Element) -> None:
        if isinstance(self.occasion, ListPlay):
            waiting.begin_list(self, self.new_round(), self.begin)
        else:
            super().do_start(control)
