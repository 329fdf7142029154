"""What can be done with a finished round: play again, share it, or send it as a challenge."""

from typing import ClassVar, Generic

from game.browser import window
from game.browser.dom import Element
from game.browser.files import File
from game.core.play.addresses import plain_route
from game.core.saves.links import LinkError
from game.ui.app import App
from game.ui.dailies import daily
from game.ui.parts.sharing import share
from game.ui.rounds import State
from game.ui.rounds.start import RoundStart
from game.ui.screen import Screen


class RoundResults(Screen, Generic[State]):
    game: ClassVar[str]

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app)
        self.state = state

    def summary(self) -> str:
        raise NotImplementedError

    def challenge_code(self) -> str:
        raise NotImplementedError

    def picture(self) -> File | None:
        return None

    def enter(self) -> None:
        if self.state.day is not None:
            daily.show_panel(self, self.game, self.state.day)
            self.root.control("again").remove()

    def challenge_verdict(self) -> str:
        """Nothing, unless the round was a challenge."""
        if self.state.to_beat is None:
            return ""
        lead = self.state.score - self.state.to_beat
        result = "You win!" if lead > 0 else "A tie!" if lead == 0 else "Not this time."
        return f"{result} The score to beat was {self.state.to_beat}."

    def on_new_day(self) -> None:
        if self.state.day is not None:
            self.app.router.refresh()

    def do_again(self, control: Element) -> None:
        """A list or a challenge goes back to its own start screen; free play deals at once."""
        router, route = self.app.router, plain_route(self.app.router.route)
        router.go(route.with_query(again="").fragment)
        if route.path == f"/{self.game}" and isinstance(router.screen, RoundStart):
            router.screen.do_start(control)

    def do_share(self, _: Element) -> None:
        day = self.state.day
        route = f"#/{self.game}" if day is None else daily.address(self.game, day)
        share(self, f"{self.summary()}\n{window.link_to(route)}", self.picture())

    def do_challenge(self, _: Element) -> None:
        try:
            link = window.link_to(f"#/{self.game}/challenge?c={self.challenge_code()}")
        except LinkError as error:  # A long list with its meanings.
            self.app.notices.tell(str(error))
            return
        boast = f"I scored {self.state.score} in {self.game.title()}."
        share(self, f"{boast} Same words, your turn:\n{link}")
