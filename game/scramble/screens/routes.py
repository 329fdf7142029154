"""Which screen each of Scramble's routes opens."""

from game.core.dailies import DailyLog, seat_name
from game.core.rng import stable_hash
from game.core.seats import FREE_PLAY, Seat
from game.core.wordlists import find_list
from game.scramble.rules import challenge
from game.scramble.rules.saves import ROUNDS
from game.scramble.screens.play import Play
from game.scramble.screens.results import Results
from game.scramble.screens.scores import HighScores
from game.scramble.screens.start import ChallengeStart, DailyStart, FreeStart, ListStart, Start
from game.ui.app import App
from game.ui.daily import requested_day
from game.ui.router import Route
from game.ui.screen import Screen


def open_route(app: App, route: Route) -> Screen:
    if route.path == "/scramble/scores":
        return HighScores(app)
    start = _start_screen(app, route)
    saved = start.seat.load()
    if isinstance(start, DailyStart) and start.is_finished:
        return Results(app, saved) if saved and saved.phase == "over" else start
    return Play(app, start.seat, saved, paused=True) if saved and saved.phase != "over" else start


def _start_screen(app: App, route: Route) -> Start:
    link_seat = Seat(app.store, ROUNDS, f"link {stable_hash(ascii(route.query)):x}")
    match route.path:
        case "/scramble/daily":
            day = requested_day(route, DailyLog(app.store, "scramble"))
            return DailyStart(app, Seat(app.store, ROUNDS, seat_name(day)), day)
        case "/scramble/list":
            return ListStart(app, link_seat, find_list(route.query, app.store, app.words))
        case "/scramble/challenge":
            return ChallengeStart(
                app, link_seat, challenge.read(route.query.get("c", ""), app.words)
            )
    return FreeStart(app, Seat(app.store, ROUNDS, FREE_PLAY))
