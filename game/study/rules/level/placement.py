"""What a learner is here for, and how many words they know, give a deck and a place to begin."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.learning import courses
from game.core.learning.goals import Aim, goal_of, set_goal
from game.core.saves.store import Store
from game.core.words.deck_text import Unit


class Reason(NamedTuple):
    """This is one answer to the question that a first visit asks."""

    label: str
    detail: str
    deck: str  # for a learner who skips the check
    aim: Aim | None = None
    # The first of these decks whose limit, in words known, the learner is under. Else `exam`.
    limits: tuple[tuple[str, int], ...] = ()

    @property
    def has_check(self) -> bool:
        return bool(self.limits)


EVERYDAY_FROM, EVERYDAY_UP_TO = 800, 3500  # words known, at its first unit and past its last
_BY_SIZE_ALONE = (("everyday", EVERYDAY_UP_TO), ("academic", 7000))

REASONS = {
    "english": Reason("Learning English", "With translations", "everyday", None, _BY_SIZE_ALONE),
    "academic": Reason(
        "IELTS or TOEFL",
        "Or for university",
        "academic",
        None,
        (("everyday", 2000), ("academic", 12_000)),
    ),
    "exam": Reason("GRE or SAT", "Ready by a date", "exam", "meanings", (("academic", 5000),)),
    "pleasure": Reason("Rarer words", "For the love of them", "exam", None, _BY_SIZE_ALONE),
    "spelling": Reason("Spelling", "The tricky ones", "spelling"),
}
# From these sizes on, a learner knows enough of a deck that sorting it first saves them time.
WORTH_SORTING = {"academic": 2500, "exam": 9000}


class Placement(NamedTuple):
    deck: str
    aim: Aim | None = None  # None leaves the course's aim as it is.
    first: str = ""  # the word to begin at. An empty text leaves the place as it is.
    is_worth_sorting: bool = False

    @property
    def course(self) -> str:
        return f"deck={self.deck}"

    def take(self, store: Store) -> None:
        goal = goal_of(self.course, store)
        placed = goal._replace(aim=self.aim or goal.aim, first=self.first or goal.first)
        set_goal(store, self.course, placed)


def reason_for(name: str, store: Store) -> Reason:
    """Someone who comes back for another check is placed as their latest deck suggests."""
    if name in REASONS:
        return REASONS[name]
    checked = {each.deck: each for each in reversed(REASONS.values()) if each.has_check}
    begun = (checked[deck] for deck in courses.begun_decks(store) if deck in checked)
    return next(begun, REASONS["pleasure"])._replace(aim=None)


def place(reason: Reason, size: int | None = None, units: Sequence[Unit] = ()) -> Placement:
    """The units are those of `everyday`. Without a size, the check was skipped."""
    if size is None:
        return Placement(reason.deck, reason.aim)
    deck = next((deck for deck, limit in reason.limits if size < limit), "exam")
    if deck == "everyday":
        skipped = max(0, size - EVERYDAY_FROM) / (EVERYDAY_UP_TO - EVERYDAY_FROM)
        return Placement(
            deck, reason.aim, units[int(skipped * len(units))].words[0] if units else ""
        )
    return Placement(deck, reason.aim, is_worth_sorting=size >= WORTH_SORTING[deck])
