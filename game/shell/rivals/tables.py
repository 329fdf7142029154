"""Draws rows of results side by side, and sends the player's own day."""

from collections.abc import Sequence

from game.browser import dom, window
from game.browser.dom import Element
from game.shell.rivals.comparisons import Row, day_link
from game.ui.dailies import daily
from game.ui.parts.sharing import share
from game.ui.screen import Screen


def table_of(rows: Sequence[Row], rival: str) -> Element:
    table = dom.clone("rival-table", rival=rival)
    table.find("tbody").set_children(*map(_row, rows))
    table.set_class("unlabelled", not any(row.label for row in rows))
    return table


def send_day(screen: Screen, day: int) -> None:
    lines, route = day_link(day, screen.app.profile, screen.app.games)
    heading = f"Inkhoard · {daily.day_title(day)}"
    share(screen, "\n".join([heading, *lines, window.link_to(route.fragment)]))


def _row(row: Row) -> Element:
    drawn = dom.clone("rival-row", label=row.label, left=row.mine, right=row.theirs)
    if row.lead:
        drawn.part("left" if row.lead > 0 else "right").set_class("ahead")
    if row.to_play:
        link = dom.create("a", "button small primary", "Play")
        link.set_attribute("href", row.to_play.fragment)
        drawn.part("left").set_children(link)
    return drawn
