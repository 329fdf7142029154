"""What every game's daily screens share: which day is meant, and streaks, countdown, calendar."""

from datetime import date

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import hours_minutes_seconds, long_date, whole_seconds
from game.core.dailies.days import date_of, day_number
from game.core.dailies.log import Attempt, DailyLog
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.ui.dailies import rank
from game.ui.dailies.calendar import Calendar, Mark
from game.ui.screen import Screen
from game.ui.widgets import Stat, show_stats


def requested_day(route: Route, log: DailyLog | None = None) -> int:
    """The day in `?day=`, from the archive, or else the one that is open now."""
    today = clock.today()
    if "day" not in route.query:
        return log.current_day(today, clock.now()) if log else today
    try:
        day = day_number(date.fromisoformat(route.query["day"]))
    except ValueError:
        raise LinkError("That link's date is not a real one.") from None
    if not min(1, today) <= day <= today:
        raise LinkError(f"There is no daily puzzle for {long_date(date_of(day))}, or not yet.")
    return day


def address(game: str, day: int) -> str:
    """Of a game's daily for that day."""
    return f"#/{game}/daily" + f"?day={date_of(day)}" * (day != clock.today())


def open_now(log: DailyLog) -> tuple[Attempt | None, str]:
    """The attempt that a game's daily opens on, and its name if that is still last night's."""
    day = log.current_day(clock.today(), clock.now())
    return log.get(day), f"Yesterday’s, No. {day}" * (day != clock.today())


def standing(attempt: Attempt | None) -> str:
    """Whether a past day's puzzle will count."""
    if attempt is None or attempt.late:
        return "From the archive: it will be marked as played late."
    return "You began it on the day, so it still counts for your streak."


def day_title(day: int) -> str:
    return f"No. {day} · {long_date(date_of(day))}"


def status(attempt: Attempt | None) -> str:
    return "Play" if attempt is None else "Done" if attempt.finished else "Resume"


def mark_for(log: DailyLog, day: int) -> Mark:
    attempt = log.get(day)
    if attempt is None:
        return Mark()
    if not attempt.finished:
        return Mark("begun", "begun")
    return Mark("late", "played late") if attempt.late else Mark("done", "completed")


def count_down(screen: Screen, root: Element) -> None:
    """Keeps the `countdown` stat running to local midnight."""
    stat = Stat(root, "countdown")

    def tick() -> None:
        ms = clock.ms_to_midnight()
        stat.show(whole_seconds(ms), hours_minutes_seconds(whole_seconds(ms)))
        screen.after(ms % 1000 or 1000, tick)

    tick()


def show_panel(screen: Screen, game: str, day: int) -> None:
    """Fills the screen's `daily` part, and its first `rank` part, which may be the panel's."""
    log, today, route = DailyLog(screen.app.store, game), clock.today(), f"#/{game}/daily"
    panel = dom.clone("daily-panel")
    screen.root.part("daily").set_children(panel)
    if standing := rank.standing_on(screen.app, game, day):
        screen.root.part("rank").set_children(rank.badge(standing))
    streaks = log.streaks(today)
    show_stats(panel, day_streak=streaks.current, best_day_streak=streaks.best)
    count_down(screen, panel)
    Calendar(screen, panel.part("calendar"), route, day, lambda each: mark_for(log, each))
    to_today = panel.control("go")
    to_today.set_attribute("data-to", route)
    to_today.show(day != today and not log.is_finished(today))
