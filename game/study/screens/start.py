"""What the ways into a sitting have in common."""

from game.core.play.runner import Runner
from game.study.rules.cards import Cards
from game.study.rules.game import SittingRules
from game.study.rules.moves import Event, Material, Move, dealt
from game.study.rules.sitting import Sitting
from game.study.screens.gathering import Library
from game.study.screens.sitting import SittingScreen
from game.ui.app import App
from game.ui.rounds.start import RoundStart
from game.ui.screen import Screen


class SittingStart(RoundStart[Sitting]):
    rules: SittingRules
    library: Library

    @property
    def name(self) -> str:
        return self.occasion.name

    def play_class(self, app: App, runner: Runner[Sitting, Move, Event]) -> Screen:
        return SittingScreen(app, runner, self.library)

    def begin_with(self, sitting: Sitting, cards: Cards) -> None:
        self.rules.material = Material(cards, self.app.words)
        self.begin(dealt(sitting, self.rules.material))
