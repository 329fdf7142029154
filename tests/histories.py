"""Five years of dailies, as the first release would have stored them."""

import json

from game.core.dailies.days import date_of
from tests.clock import DAY, DAY_ONE

FIVE_YEARS = 1826  # 30 November 2031
# In turn, one at each of Scramble's ranks.
SCORES = (20, 50, 90, 120, 150, 180)


def five_years():
    """Every hundredth day was missed, and day 50 was played late."""
    days = [day for day in range(1, FIVE_YEARS + 1) if day % 100]

    def log(scale):
        return {
            str(date_of(day)): [day, DAY_ONE + day * DAY, day == 50, SCORES[day % 6] * scale]
            for day in days
        }

    scales = {"scramble": 1, "vocabula": 15, "forge": 50}
    return {
        f"inkhoard:{game}:days": json.dumps({"v": 1, "data": log(scale)})
        for game, scale in scales.items()
    }
