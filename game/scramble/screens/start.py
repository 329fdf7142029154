"""The ways into a round: free play, the daily, an own list and a friend's challenge."""

from dataclasses import replace
from typing import cast

from game.browser import clock
from game.browser.dom import Element
from game.browser.events import Key
from game.core import codec
from game.core.dailies import DailyLog
from game.core.seats import Seat
from game.core.wordlists import WordList
from game.scramble.rules import dealing, wording
from game.scramble.rules.challenge import Challenge
from game.scramble.rules.choices import Choices, Difficulty
from game.scramble.rules.round import Round
from game.scramble.rules.saves import CHOICES, RECENT
from game.scramble.screens.play import Play
from game.ui import daily
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import choose, chosen, counted, show_stats


class Start(Screen):
    title = "Scramble"

    def __init__(self, app: App, seat: Seat[Round]) -> None:
        super().__init__(app)
        self.seat = seat

    def new_round(self) -> Round:
        raise NotImplementedError

    def do_start(self, _: Element) -> None:
        state = self.new_round()
        self.seat.save(state)
        self.app.mark_taught("scramble")
        self.app.router.show(Play(self.app, self.seat, state, paused=False))

    def on_key(self, key: Key) -> bool:
        if key.name == "Enter" and not key.repeat:
            self.do_start(self.root)
        return key.name == "Enter"


class FreeStart(Start):
    template = "scramble-start"

    def enter(self) -> None:
        remembered = self.app.store.read(CHOICES)
        daily_is_done = DailyLog(self.app.store, "scramble").is_finished(clock.today())
        if remembered.mode == "daily" and daily_is_done:
            remembered = replace(remembered, mode="normal")
        for name, value in vars(remembered).items():
            choose(self.root, name, value)
        self._describe()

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

    def _describe(self) -> None:
        untimed = self.app.settings.untimed
        self.root.fill(dealt=wording.what_is_dealt(self._choices(), untimed=untimed))


class DailyStart(Start):
    template = "scramble-daily"

    def __init__(self, app: App, seat: Seat[Round], day: int) -> None:
        super().__init__(app, seat)
        self._day = day
        self._log = DailyLog(app.store, "scramble")

    @property
    def is_finished(self) -> bool:
        return self._log.is_finished(self._day)

    def enter(self) -> None:
        self.root.fill(day=daily.day_title(self._day))
        daily.show_panel(self, "scramble", self._day)
        if (attempt := self._log.get(self._day)) and attempt.finished:
            self.root.fill(about=f"You scored {attempt.score}{', played late' * attempt.late}.")
            self.root.control("start").remove()
        elif self._day != clock.today():
            self.root.fill(about="From the archive: it will be marked as played late.")

    def do_start(self, control: Element) -> None:
        if self.is_finished or self.seat.load():  # another tab got there first
            self.app.router.refresh()
        else:
            self._log.begin(self._day, clock.today(), clock.now())
            super().do_start(control)

    def new_round(self) -> Round:
        deal = dealing.daily_deal(self._day, self.app.words, untimed=self.app.settings.untimed)
        return dealing.begin(deal, self.app.words, day=self._day)

    def on_new_day(self) -> None:
        self.app.router.refresh()


class ListStart(Start):
    template = "scramble-list"

    def __init__(self, app: App, seat: Seat[Round], word_list: WordList) -> None:
        super().__init__(app, seat)
        self._list = word_list

    def enter(self) -> None:
        size = len(self._list.words)
        limit = f", {dealing.WORDS_A_ROUND} to a round" * (size > dealing.WORDS_A_ROUND)
        self.root.fill(name=self._list.name, about=f"{counted(size, 'word')}{limit}.")

    def new_round(self) -> Round:
        difficulty = cast(Difficulty | None, chosen(self.root, "difficulty") or None)
        recent = self.app.store.read(RECENT)
        deal = dealing.list_deal(self._list, difficulty, clock.fresh_seed(), recent)
        return dealing.begin(deal, self.app.words)


class ChallengeStart(Start):
    template = "scramble-challenge"

    def __init__(self, app: App, seat: Seat[Round], challenge: Challenge) -> None:
        super().__init__(app, seat)
        self._challenge = challenge

    def enter(self) -> None:
        deal, score = self._challenge
        self.root.fill(name=wording.deal_name(deal))
        show_stats(self.root, to_beat=score)

    def new_round(self) -> Round:
        deal, score = self._challenge
        if self.app.settings.untimed and not deal.is_speed:
            deal = replace(deal, untimed=True)
        return dealing.begin(deal, self.app.words, to_beat=score)
