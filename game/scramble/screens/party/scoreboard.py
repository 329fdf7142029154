"""Shows everyone's points."""

from game.browser import dom
from game.browser.dom import Element
from game.scramble.rules.party.party import Party
from game.ui.parts.name_tag import emblem
from game.ui.widgets import Stat


def draw_scores(root: Element, party: Party) -> None:
    """The seats keep their order until the end, when the winner comes first."""
    rows = []
    for place, (seat, score) in enumerate(zip(party.seats, party.scores, strict=True)):
        row = dom.clone("party-score", name=seat.name)
        row.find("svg").replace_with(emblem(seat.emblem))
        Stat(row, "points").show(score)
        is_next = place == party.place and party.has_words_left
        row.set_class("marked", score == party.score if party.is_over else is_next)
        rows.append((-score if party.is_over else 0, place, row))
    root.part("scores").set_children(*(row for *_, row in sorted(rows)))
