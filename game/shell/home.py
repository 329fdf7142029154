"""The shelf of covers, today's dailies, and the way back to each unfinished game."""

from collections.abc import Iterator

from game.browser import clock
from game.core.dailies.log import DailyLog
from game.core.learning.lexicon import Bucket
from game.core.learning.repetition import due_words
from game.core.play.manifest import Manifest
from game.shell import unfinished
from game.ui import daily
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

SLICE = 100  # words


class Home(Screen):
    template = "home"

    def enter(self) -> None:
        self.root.fill(today=daily.day_title(clock.today()))
        for game in self.app.games:
            if game.has_daily:
                self._show_daily(game)
        unfinished.show(self.app, self.root.part("unfinished"))
        self._count(self.app.lexicon.buckets())

    def on_shown(self) -> None:
        self.enter()

    def on_new_day(self) -> None:
        self.enter()

    def on_storage(self) -> None:
        self.enter()

    def _count(self, buckets: Iterator[Bucket], size: int = 0, due: int = 0) -> None:
        """A large lexicon is counted in slices, so that home is ready at once and stays lively."""
        pause_at, now = size + SLICE, clock.now()
        for bucket in buckets:
            size += len(bucket)
            due += len(due_words(bucket, self.app.words, now))
            if size >= pause_at:
                self.spawn(self._count_on(buckets, size, due))
                return
        Stat(self.root, "lexicon").show(size, counted(size, "word"))
        Stat(self.root, "due").show(due, f"{due:,} due" if due else "Nothing due")

    async def _count_on(self, buckets: Iterator[Bucket], size: int, due: int) -> None:
        self._count(buckets, size, due)

    def _show_daily(self, game: Manifest) -> None:
        log, today = DailyLog(self.app.store, game.name), clock.today()
        attempt, streak = log.get(today), log.streaks(today).current
        status = daily.status(attempt)
        link = self.root.find(f'[data-daily="{game.name}"]')
        link.set_attribute("data-status", status.lower())
        link.fill(status=status, streak=f"{streak}-day streak" if streak else "")
