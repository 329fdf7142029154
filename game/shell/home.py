"""The shelf of three covers."""

from collections.abc import Iterator

from game.browser import clock
from game.core.dailies.log import DailyLog
from game.core.learning.lexicon import Shard
from game.core.learning.repetition import due_words
from game.ui import daily
from game.ui.game import Game
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted

SLICE = 100  # words


class Home(Screen):
    template = "home"

    def enter(self) -> None:
        self.root.fill(today=daily.day_title(clock.today()))
        for game in self.app.games:
            self._show_daily(game)
        self._count(self.app.lexicon.shards())

    def on_shown(self) -> None:
        self.enter()

    def on_new_day(self) -> None:
        self.enter()

    def on_storage(self) -> None:
        self.enter()

    def _count(self, shards: Iterator[Shard], size: int = 0, due: int = 0) -> None:
        """A large lexicon is counted in slices, so that home is ready at once and stays lively."""
        pause_at, now = size + SLICE, clock.now()
        for shard in shards:
            size += len(shard)
            due += len(due_words(shard, self.app.words, now))
            if size >= pause_at:
                self.spawn(self._count_on(shards, size, due))
                return
        Stat(self.root, "lexicon").show(size, counted(size, "word"))
        Stat(self.root, "due").show(due, f"{due:,} due" if due else "Nothing due")

    async def _count_on(self, shards: Iterator[Shard], size: int, due: int) -> None:
        self._count(shards, size, due)

    def _show_daily(self, game: Game) -> None:
        log, today = DailyLog(self.app.store, game.name), clock.today()
        attempt, streak = log.get(today), log.streaks(today).current
        status = daily.status(attempt)
        link = self.root.find(f'[data-daily="{game.name}"]')
        link.set_attribute("data-status", status.lower())
        link.fill(status=status, streak=f"{streak}-day streak" if streak else "")
