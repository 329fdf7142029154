"""Review and the statistics plot the size of the lexicon over time."""

from game.browser import clock
from game.browser.dom import Element
from game.core.dailies.dates import long_date, short_date
from game.core.dailies.days import date_of
from game.core.learning import forecast
from game.ui.widgets import counted

SECONDS_A_DAY = 24 * 60 * 60


def draw_growth(plot: Element, learned: list[int], known: list[int] | None = None) -> None:
    """Each list holds the moments at which its words joined. `known` is drawn within the rest."""
    now = clock.now()
    days = forecast.days_back(max(0, now - min(learned)) // SECONDS_A_DAY + 1)
    ends = [clock.end_of_day(-back) for back in days]

    def line_of(moments: list[int]) -> str:
        totals = forecast.totals_before((min(each, now) for each in moments), ends)
        heights = (100 - 100 * total / len(learned) for total in totals)
        across = 100 / (len(days) - 1)
        return "M" + "L".join(f"{at * across:.1f} {y:.1f}" for at, y in enumerate(heights))

    line = line_of(learned)
    plot.part("line").set_attribute("d", line)
    plot.part("area").set_attribute("d", f"{line}V100H0Z")
    if known is not None:
        plot.part("known").set_attribute("d", f"{line_of(known)}V100H0Z")
    since = date_of(clock.today() - days[0])
    plot.fill(since=short_date(since), top=f"{len(learned):,}")
    described = f"From none on {long_date(since)} to {counted(len(learned), 'word')} today."
    plot.find('[role="img"]').set_attribute("aria-label", described)
