"""An address names a saved game or a result in these ways.

`?result` asks for the last result, `?again` for the start screen in spite of one, and `?saved=ID`
for a game whose own link or list may be gone. A daily or a challenge shows its result unasked.
`?another` asks for a game's front door in spite of the game under way there.
"""

from datetime import date

from game.core.dailies.dates import long_date
from game.core.dailies.days import date_of, day_number
from game.core.play.manifest import daily_path
from game.core.rng import stable_hash
from game.core.saves.keys import fingerprint, without
from game.core.saves.links import LinkError
from game.core.saves.routes import Route


def plain_route(route: Route) -> Route:
    return Route(route.path, without(route.query, "result", "again", "saved", "another"))


def asks_for_result(route: Route) -> bool:
    is_one_off = route.path.endswith(("/daily", "/challenge")) and "again" not in route.query
    return is_one_off or "result" in route.query or "saved" in route.query


def daily_route(daily: str, day: int, today: int) -> Route:
    return dated_route(Route(daily_path(daily), {}), daily, day, today)


def dated_route(route: Route, daily: str, day: int | None, today: int) -> Route:
    """A daily that has outlasted its day names it, so that a reload finds the same one."""
    if route.path == daily_path(daily) and day is not None and day != today:
        return route.with_query(day=str(date_of(day)))
    return route


def requested_day(route: Route, today: int) -> int | None:
    """Gives the day that `?day=` names, if there is one. A day with no puzzle is a `LinkError`."""
    if "day" not in route.query:
        return None
    try:
        day = day_number(date.fromisoformat(route.query["day"]))
    except ValueError:
        raise LinkError("That link's date is not a real one.") from None
    if not min(1, today) <= day <= today:
        raise LinkError(f"There is no daily puzzle for {long_date(date_of(day))}, or not yet.")
    return day


def result_route(route: Route, daily: str, day: int | None, today: int) -> Route:
    """Says where the result of the game that is being played at this address will be."""
    route = dated_route(route, daily, day, today)
    return route if asks_for_result(route) else route.with_query(result="")


def saved_game_route(game: str, name: str) -> Route:
    return Route(f"/{game}", {"saved": fingerprint(name)})


def link_name(route: Route) -> str:
    """Gives the name under which the game of a link is saved."""
    return f"link {stable_hash(ascii(plain_route(route).query)):x}"
