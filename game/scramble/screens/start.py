"""The ways into a round: free play, the daily, an own list and a friend's challenge."""

from dataclasses import replace
from typing import cast

from game.browser import clock, window
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.play.occasions import Challenge, occasion_at
from game.core.saves.routes import Route
from game.scramble.rules import scores, wording
from game.scramble.rules.choices import Choices, Difficulty
from game.scramble.rules.game import Scramble
from game.scramble.rules.new_rounds import LINKS, NewRounds
from game.scramble.rules.round import Round
from game.scramble.rules.saves import CHOICES, SCORES
from game.scramble.screens.play import Play
from game.scramble.screens.results import Results
from game.ui.parts import forms
from game.ui.rounds.start import RoundStart
from game.ui.widgets import show_stats

DAILY = Route("/scramble/daily", {})


class Start(RoundStart[Round]):
    title = "Scramble"
    rules_class, play_class, results_class = Scramble, Play, Results


class FreeStart(Start):
    template = "scramble-start"

    def enter(self) -> None:
        super().enter()
        remembered = self.app.store.read(CHOICES)
        daily_is_done = DailyLog(self.app.store, "scramble").is_finished(clock.today())
        if remembered.mode == "daily" and daily_is_done:
            remembered = replace(remembered, mode="normal")
        forms.choose(self.root, **vars(remembered))
        self._describe()
        self._draw_progress()

    def on_storage(self) -> None:
        self._draw_progress()

    def on_input(self, field: Element) -> None:
        self.app.store.write(CHOICES, forms.read(self.root, Choices))
        self._describe()

    def do_start(self, control: Element) -> None:
        choices = forms.read(self.root, Choices)
        self.app.store.write(CHOICES, choices)
        if choices.mode == "daily":
            window.set_fragment(DAILY.fragment)  # so that Back returns to this screen
            self.occasion = occasion_at(DAILY, self.app.profile, self.rules)
        super().do_start(control)

    def do_scores(self, _: Element) -> None:
        self.app.router.go("#/scramble/scores")

    def _draw_progress(self) -> None:
        tables = [table for table in self.app.store.read(SCORES).values() if table]
        best = max((table[0].score for table in tables), default=0)
        streaks = DailyLog(self.app.store, "scramble").streaks(clock.today())
        show_stats(self.root, best_score=best, tables=len(tables), day_streak=streaks.current)
        self.root.fill(tables=f"/{scores.TABLES}")

    def _describe(self) -> None:
        untimed = self.app.settings.untimed
        self.root.fill(dealt=wording.what_is_dealt(forms.read(self.root, Choices), untimed=untimed))


class DailyStart(Start):
    template = "scramble-daily"


class Invitation(Start):
    """An own list offers a choice of clock, and a challenge tells the score to beat."""

    template = "scramble-invitation"

    def enter(self) -> None:
        super().enter()
        if isinstance(challenge := self.occasion, Challenge):
            deal, score = LINKS.read(challenge.code, self.app.words)
            name = "Daily Challenge" if challenge.daily else wording.deal_name(deal)
            self.root.fill(name=name, handicap=wording.handicap(deal, score))
            show_stats(self.root, to_beat=score)
            loses_bonus = self.new_round().deal.untimed and not deal.untimed
            self.root.part("untimed").show(loses_bonus and not challenge.attempt)

    def do_start_timed(self, _: Element) -> None:
        self.begin(self.occasion.deal(NewRounds(self.app.profile, insists_on_clock=True)))

    def new_games(self) -> NewRounds:
        is_list = not isinstance(self.occasion, Challenge)
        list_clock = cast(Difficulty, forms.chosen(self.root, "difficulty")) if is_list else None
        return NewRounds(self.app.profile, clock.fresh_seed(), list_clock or None)
