"""What every game's daily screens share: the streaks, the countdown and the calendar."""

from game.browser import clock, dom, window
from game.browser.dom import Element
from game.core.dailies.dates import hours_minutes_seconds, long_date, whole_seconds
from game.core.dailies.days import date_of
from game.core.dailies.log import Attempt, DailyLog
from game.core.dailies.order import next_daily
from game.core.play.addresses import daily_route
from game.core.play.manifest import dailies_of, daily_path
from game.ui.app import App
from game.ui.dailies import rank
from game.ui.dailies.calendar import Calendar, Mark
from game.ui.screen import Screen
from game.ui.widgets import Stat, show_stats


def address(name: str, day: int) -> str:
    return daily_route(name, day, clock.today()).fragment


def with_link(app: App, summary: str, name: str, day: int) -> str:
    """Makes a daily's summary ready to share. Its first line owns up to a late play."""
    if (attempt := DailyLog(app.store, name).get(day)) and attempt.late:
        summary = summary.replace("\n", " · played late\n", 1)
    return f"{summary}\n{window.link_to(address(name, day))}"


def lead_on(app: App, name: str, control: Element) -> None:
    """Puts a link to today's next daily, or else to the hub, in the place of a result's control."""
    titles = {each.name: each.title for each in dailies_of(app.games)}
    following = next_daily(app.store, list(titles), name, clock.today())
    text = f"Next: {titles[following]}" if following else "See your day"
    link = dom.create("a", control.attribute("class"), text)
    link.set_attribute("href", f"#{daily_path(following)}" if following else "#/daily")
    link.set_attribute("data-part", "next-daily")
    control.replace_with(link)


def open_now(log: DailyLog) -> tuple[Attempt | None, str]:
    """Gives the attempt that a game's daily opens on, and its name if that is last night's."""
    day = log.current_day(clock.today(), clock.now())
    return log.get(day), "" if day == clock.today() else f"Yesterday’s, No. {day}"


def standing(log: DailyLog, day: int) -> str:
    """Says whether a past day's puzzle will count."""
    if log.is_second_try(day):
        return "You gave this one up, so another try is marked as played late, and has no rank."
    if (attempt := log.get(day)) is None or attempt.late:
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


def show_panel(screen: Screen, name: str, day: int) -> None:
    """Fills the screen's `daily` part, and its first `rank` part, which may be the panel's."""
    log, today, route = DailyLog(screen.app.store, name), clock.today(), f"#{daily_path(name)}"
    panel = dom.clone("daily-panel")
    screen.root.part("daily").set_children(panel)
    if standing := rank.standing_on(screen.app, name, day):
        screen.root.part("rank").set_children(rank.badge(standing))
    streaks = log.streaks(today)
    show_stats(panel, day_streak=streaks.current, best_day_streak=streaks.best)
    count_down(screen, panel)
    Calendar(screen, panel.part("calendar"), route, day, lambda each: mark_for(log, each))
    to_today = panel.control("go")
    to_today.set_attribute("data-to", route)
    to_today.show(day != today and not log.is_finished(today))
