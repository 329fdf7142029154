"""The ways into a round: free play, the daily, an own list and a friend's challenge."""

from dataclasses import replace
from typing import cast

from game.browser import clock
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.saves import codec
from game.core.saves.routes import Route
from game.scramble.rules import challenge, dealing, scores, wording
from game.scramble.rules.choices import Choices, Difficulty
from game.scramble.rules.game import Scramble
from game.scramble.rules.round import MOST_WORDS, Round
from game.scramble.rules.saves import CHOICES, RECENT, SCORES
from game.scramble.screens.play import Play
from game.scramble.screens.results import Results
from game.ui.app import App
from game.ui.rounds.challenge import ChallengeRoundStart
from game.ui.rounds.start import DailyRoundStart, ListRoundStart, RoundStart
from game.ui.widgets import choose, chosen, show_stats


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
        for name, value in vars(remembered).items():
            choose(self.root, name, value)
        self._describe()
        self._draw_progress()

    def on_storage(self) -> None:
        self._draw_progress()

    def on_input(self, field: Element) -> None:
        self.app.store.write(CHOICES, self._choices())
        self._describe()

    def do_start(self, control: Element) -> None:
        choices = self._choices()
        self.app.store.write(CHOICES, choices)
        if choices.mode != "daily":
            super().do_start(control)
            return
        self.app.router.go("#/scramble/daily")
        if isinstance(opened := self.app.router.screen, DailyStart):
            opened.do_start(control)

    def do_scores(self, _: Element) -> None:
        self.app.router.go("#/scramble/scores")

    def new_round(self) -> Round:
        app, seed = self.app, clock.fresh_seed()
        recent, untimed = app.store.read(RECENT), app.settings.untimed
        deal = dealing.free_deal(self._choices(), seed, app.words, recent, untimed=untimed)
        return dealing.begin(deal, app.words)

    def _choices(self) -> Choices:
        return codec.decode(Choices, {name: chosen(self.root, name) for name in vars(Choices())})

    def _draw_progress(self) -> None:
        tables = [table for table in self.app.store.read(SCORES).values() if table]
        best = max((table[0].score for table in tables), default=0)
        streaks = DailyLog(self.app.store, "scramble").streaks(clock.today())
        show_stats(self.root, best_score=best, tables=len(tables), day_streak=streaks.current)
        self.root.fill(tables=f"/{scores.TABLES}")

    def _describe(self) -> None:
        untimed = self.app.settings.untimed
        self.root.fill(dealt=wording.what_is_dealt(self._choices(), untimed=untimed))


class DailyStart(Start, DailyRoundStart[Round]):
    template = "scramble-daily"

    def new_round(self) -> Round:
        deal = dealing.daily_deal(self.day, self.app.words, untimed=self.app.settings.untimed)
        return dealing.begin(deal, self.app.words, day=self.day)


class ListStart(Start, ListRoundStart[Round]):
    template = "scramble-list"
    words_a_round = MOST_WORDS

    def words_in(self, state: Round) -> list[str]:
        return [each.word for each in state.deal.words]

    def new_round(self) -> Round:
        difficulty = cast(Difficulty | None, chosen(self.root, "difficulty") or None)
        recent = self.app.store.read(RECENT)
        deal = dealing.list_deal(self.list, difficulty, clock.fresh_seed(), recent)
        return dealing.begin(replace(deal, edition=self.app.words.newest_edition), self.app.words)


class ChallengeStart(Start, ChallengeRoundStart[Round]):
    template = "scramble-challenge"

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app, route)
        self._challenge = challenge.read(route.query.get("c", ""), app.words)

    def enter(self) -> None:
        super().enter()
        deal, score = self._challenge
        self.root.fill(name=wording.deal_name(deal) if self.day is None else "Daily Challenge")
        show_stats(self.root, to_beat=score)
        loses_bonus = self._is_untimed and not deal.untimed and not self.is_begun
        self.root.fill(handicap=wording.handicap(deal, score))
        self.root.part("untimed").show(loses_bonus)

    def is_daily_of(self, day: int) -> bool:
        sent, own = self._challenge.deal, dealing.daily_deal(day, self.app.words)
        return (sent.seed, sent.words) == (own.seed, own.words)

    def do_start_timed(self, _: Element) -> None:
        self.begin(self._round(untimed=False))

    def new_round(self) -> Round:
        """A daily is played on the player's own terms, and any other round on the sender's too."""
        is_sent_untimed = self._challenge.deal.untimed and self.day is None
        return self._round(untimed=self._is_untimed or is_sent_untimed)

    @property
    def _is_untimed(self) -> bool:
        return self.app.settings.untimed and not self._challenge.deal.is_speed

    def _round(self, *, untimed: bool) -> Round:
        deal, score = self._challenge
        if (day := self.day) is not None:
            deal = dealing.daily_deal(day, self.app.words)
        return dealing.begin(replace(deal, untimed=untimed), self.app.words, to_beat=score)
