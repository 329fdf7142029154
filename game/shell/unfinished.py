"""Home's rows for the games under way. The latest lead the page, and any others end it."""

from collections.abc import Sequence

from game.browser import clock, dom, host
from game.browser.dom import Element
from game.core.dailies.dates import short_date
from game.core.play.under_way import UnderWay, under_way
from game.ui.app import App

LEADING = 3


def games_of(app: App) -> list[UnderWay]:
    """A first visit has home's code alone, and nothing to list."""
    has_all_code = host.can_open("/settings")
    return under_way((*app.games, *app.trainers), app.profile) if has_all_code else []


def show(root: Element, games: Sequence[UnderWay]) -> None:
    panels = root.find_all('[data-part="unfinished"]')
    for panel, listed in zip(panels, (games[:LEADING], games[LEADING:]), strict=True):
        panel.show(bool(listed))
        panel.find("ul").set_children(*map(_row, listed))


def _row(game: UnderWay) -> Element:
    about = f"Version {game.version} · {game.about}" if game.version else game.about
    if game.version and (left := min(game.left, clock.now())):
        about += f" · left {short_date(clock.local_date(left))}, {clock.local_time(left)}"
    row = dom.clone("unfinished-game", initial=game.title[0], game=game.title, about=about)
    row.find("a").set_attribute("href", game.route.fragment)
    row.part("initial").set_class(f"cover-{game.game}")
    return row
