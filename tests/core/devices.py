"""One player's device, on which a game is started by its address and played to the end."""

from game.core.dailies.log import DailyLog
from game.core.play.addresses import saved_game_route
from game.core.play.again import again
from game.core.play.occasions import occasion_at
from game.core.saves.routes import Route
from game.scramble.rules import new_rounds as scramble
from game.vocabula.rules import new_rounds as vocabula
from tests.clock import FakeClock, open_tab
from tests.games import GAMES

TODAY = 25
LINKS = {"scramble": scramble.LINKS, "vocabula": vocabula.LINKS}


class Device:
    def __init__(self, name, words):
        self.name, self.words, self.clock = name, words, FakeClock(TODAY)
        self.profile, self.rules = open_tab(words, clock=self.clock), GAMES[name].rules(words)
        self.new = self.rules.new_games(self.profile, 7)
        self.log = DailyLog(self.profile.store, name)

    def route(self, page):
        return Route.parse(f"#/{self.name}{page}")

    def at(self, page):
        return occasion_at(self.route(page), self.profile, self.rules)

    def start(self, page):
        occasion = self.at(page)
        return occasion.begin(occasion.deal(self.new))

    def open(self, page):
        return self.at(page).open(self.route(page))

    def finish(self, runner):
        runner.resume()
        while not runner.state.is_finished:
            GAMES[self.name].play_on(runner, self.clock)
        runner.pause()
        return runner.state

    def wait(self, seconds):
        self.clock.run_for(1000 * seconds)

    def challenge(self, day, score=7):
        return f"/challenge?c={LINKS[self.name].write(self.new.daily(day).deal, score, self.words)}"

    def again_from_home(self, runner):
        """Home resumes a game by its saved name alone."""
        return again(runner.state, saved_game_route(self.name, runner.name), self.name, self.new)
