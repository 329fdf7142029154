"""The text whose words are on offer. It is held in memory, so that Back keeps it unstored."""

from dataclasses import dataclass, field

from game.core.lists.gleaning.gleaner import Offer

OFFERS_ROUTE = "#/lists/reading"


@dataclass
class Article:
    name: str  # of the list to be
    text: str
    can_be_list: bool
    is_list: bool = False  # The player says so, and the editor is to take it.
    known: int | None = None  # the level, once the player has chosen one
    ticked: dict[str, Offer] = field(default_factory=dict)  # A change of level unticks nothing.


_held: Article | None = None


def hold(article: Article | None) -> None:
    global _held
    _held = article


def held() -> Article | None:
    return _held
