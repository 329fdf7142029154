"""The ways into a game. Each has a name for its saved game, and gives way to one that is there."""

from collections.abc import Callable, Iterable
from typing import Any, Generic

from game.browser import clock
from game.browser.dom import Element
from game.browser.events import Key
from game.core.dailies.log import DailyLog
from game.core.lists.wordlists import find_list, left_out_note
from game.core.play.addresses import asks_for_result, dated_route, link_name, plain_route
from game.core.play.rules import Rules
from game.core.play.runner import Runner
from game.core.play.saved_games import FREE_PLAY, State, daily_name
from game.core.saves.keys import fingerprint
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.core.words import Words
from game.ui.app import App
from game.ui.dailies import daily
from game.ui.parts import effects
from game.ui.screen import Screen
from game.ui.widgets import counted


class RoundStart(Screen, Generic[State]):
    """Free play. A game sets the three classes, and gives `new_round`."""

    rules_class: Callable[[Words], Rules[State, Any, Any]]
    play_class: Callable[[App, Runner[State, Any, Any]], Screen]
    results_class: Callable[[App, State], Screen]

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app)
        self.route = route
        self.rules = self.rules_class(app.words)
        self.name = FREE_PLAY

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        return cls(app, route).or_saved()

    def new_round(self) -> State:
        raise NotImplementedError

    def or_saved(self) -> Screen:
        """The unfinished game, or the result if the address asks for it, or else this screen."""
        app, name = self.app, self.name
        if wanted := self.route.query.get("saved"):
            names = self.rules.saved.all(app.store)
            name = next((each for each in names if fingerprint(each) == wanted), "")
        runner = Runner.open(app.profile, self.rules, name)
        if runner and not runner.state.is_finished:
            return self.play_class(app, runner)
        if runner and asks_for_result(self.route):
            return self.results_class(app, runner.state)
        return self

    def enter(self) -> None:
        if way_back := self.root.query('[data-action="last-run"]'):
            way_back.show(self.rules.saved.load(self.app.store, self.name) is not None)

    def do_last_run(self, _: Element) -> None:
        self.app.router.go(plain_route(self.route).with_query(result="").fragment)

    def do_start(self, _: Element) -> None:
        self.begin(self.new_round())

    def begin(self, state: State) -> None:
        app = self.app
        app.router.rename(plain_route(self.route))
        if runner := Runner.begin(app.profile, self.rules, self.name, state):
            app.mark_taught(self.rules.saved.game)
            runner.resume()
            app.router.show(self.play_class(app, runner))
        else:
            app.router.refresh()  # another tab got there first

    def on_key(self, key: Key) -> bool:
        if key.name == "Enter" and not key.repeat:
            self.do_start(self.root)
        return key.name == "Enter"


class LinkStart(RoundStart[State]):
    """Each challenge is saved apart from the others."""

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self.name = link_name(route)


class ListRoundStart(LinkStart[State]):
    """A list that has been corrected starts afresh, and its paused round stays on home."""

    words_a_round: int

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self.list = find_list(route.query, app.store, app.words)
        if not self.list.playable:
            raise LinkError("No word in that list has 3 to 12 plain letters, as tiles need.")
        # The first release saved a list's round by its address, whatever the list held.
        earlier = self.rules.saved.unfinished(app.store).get(self.name)
        if not (earlier and {*self.words_in(earlier)} <= {each.word for each in self.list.words}):
            self.name = f"list {fingerprint(self.list)}"

    def words_in(self, state: State) -> Iterable[str]:
        raise NotImplementedError

    def enter(self) -> None:
        super().enter()
        size = len(self.list.playable)
        limit = f", {self.words_a_round} to a round" * (size > self.words_a_round)
        self.root.fill(
            name=self.list.name,
            about=f"{counted(size, 'word')}{limit}. {left_out_note(self.list)}".strip(),
        )


class DailyRoundStart(RoundStart[State]):
    """One attempt a day, for today or a day from the archive."""

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self._log = DailyLog(app.store, self.rules.saved.game)
        self.day = daily.requested_day(route, self._log)
        self.name = daily_name(self.day)

    def or_saved(self) -> Screen:
        """After an import a day can have two games, and only one of them counts."""
        attempt = self._log.get(self.day)
        if attempt is None or not attempt.finished:
            if attempt and self.day != clock.today():
                self.app.router.rename(dated_route(self.route, self.day, clock.today()))
                effects.toast(f"Daily {daily.day_title(self.day)}")
            return super().or_saved()
        for state in self.rules.saved.all(self.app.store).values():
            if state.is_finished and (state.day, state.score) == (self.day, attempt.score):
                return self.results_class(self.app, state)
        return self

    def enter(self) -> None:
        self.root.fill(day=daily.day_title(self.day))
        daily.show_panel(self, self.rules.saved.game, self.day)
        if (attempt := self._log.get(self.day)) and attempt.finished:
            self.root.fill(about=f"You scored {attempt.score}{', played late' * attempt.late}.")
            self.root.control("start").remove()
        elif self.day != clock.today():
            self.root.fill(about=daily.standing(attempt))

    def on_new_day(self) -> None:
        self.app.router.refresh()
