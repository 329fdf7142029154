"""The high-score tables."""

from game.browser import dom
from game.browser.dom import Element
from game.core.dailies.dates import short_date
from game.core.dailies.days import date_of
from game.scramble.rules.saves import CHOICES, SCORES
from game.scramble.rules.scores import HighScore, table_name
from game.ui.parts.forms import choose, chosen
from game.ui.screen import Screen


class HighScores(Screen):
    template = "scramble-scores"
    title = "Scramble high scores"

    def enter(self) -> None:
        pace, category = table_name(self.app.store.read(CHOICES)).split("/")
        choose(self.root, pace=pace, category=category)
        self._draw()

    def on_input(self, field: Element) -> None:
        self._draw()

    def on_storage(self) -> None:
        self._draw()

    def _draw(self) -> None:
        name = f"{chosen(self.root, 'pace')}/{chosen(self.root, 'category')}"
        entries = self.app.store.read(SCORES).get(name, ())
        self.root.find("tbody").set_children(*(_row(*each) for each in enumerate(entries, 1)))
        self.root.find("table").show(bool(entries))
        self.root.part("empty").show(not entries)


def _row(rank: int, entry: HighScore) -> Element:
    row = dom.clone("scramble-score", rank=rank, score=entry.score, accuracy=f"{entry.accuracy}%")
    row.fill(date=short_date(date_of(entry.day)), level=entry.level.title())
    return row
