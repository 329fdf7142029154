"""Words fall due by local days, which begin at 4 in the morning and are numbered as dailies are."""

from datetime import date
from typing import Annotated, NamedTuple

from game.core.dailies.days import day_number

DAY = 24 * 60 * 60
DAY_BEGINS = 4 * 60 * 60  # seconds after midnight, so that a late night is still that evening
_DAY_OF_1970 = day_number(date(1970, 1, 1))

Offset = Annotated[int, range(-DAY, DAY)]  # seconds ahead of UTC


class LocalTime(NamedTuple):
    """A moment, in seconds since 1970, as the player's clock reads it.

    >>> noon = LocalTime(1_796_126_400)  # on 1 December 2026, in London
    >>> noon.day, noon._replace(offset=-9 * 3600).day  # In Alaska it is three in the morning.
    (1, 0)
    """

    moment: int
    offset: Offset = 0

    @property
    def day(self) -> int:
        return self.day_of(self.moment)

    def day_of(self, moment: int) -> int:
        return (moment + self.offset - DAY_BEGINS) // DAY + _DAY_OF_1970

    def start_of(self, day: int) -> int:
        return (day - _DAY_OF_1970) * DAY + DAY_BEGINS - self.offset
