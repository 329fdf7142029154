"""Home's list of the unfinished games that no cover or daily leads to."""

from collections.abc import Iterator
from typing import Any

from game.browser import clock, dom
from game.browser.dom import Element
from game.core.dailies.dates import short_date
from game.core.dailies.log import log_key
from game.core.learning.lexicon import STUDY
from game.core.play.addresses import daily_route
from game.core.play.game_merging import SPARE, plain_name
from game.core.play.manifest import DailyPuzzle, Manifest, manifest_of
from game.core.play.rules import Rules
from game.core.play.saved_games import FREE_PLAY, daily_name, unfinished_key_name
from game.core.saves.routes import Route
from game.ui.app import App

SITTINGS = (unfinished_key_name(STUDY), unfinished_key_name("review"))


def show(app: App, panel: Element) -> None:
    # A game that has never been played need not be imported.
    played = [game for game in app.games if app.store.holds(unfinished_key_name(game.name))]
    rows = [row for game in played for row in _rows(app, game)]
    others = (daily for game in app.games for daily in game.other_dailies)
    begun = [daily for daily in others if app.store.holds(log_key(daily.name).name)]
    rows += [row for daily in begun for row in _days(app, daily)]
    rows += _spare_sittings(app)
    panel.show(bool(rows))
    panel.find("ul").set_children(*rows)


def _rows(app: App, game: Manifest) -> Iterator[Element]:
    rules = game.load_rules()(app.words)
    twins = _twin_labels(app, rules)
    for name, state in rules.saved.unfinished(app.store).items():
        if name in twins or name not in (FREE_PLAY, daily_name(clock.today())):
            yield _row(game, rules.route_to(name, state), twins.get(name) or rules.describe(state))


def _spare_sittings(app: App) -> Iterator[Element]:
    """Study leads to one sitting of each course, so only home leads to another device's."""
    if any(SPARE in app.store.text_of(name) for name in SITTINGS):
        study = manifest_of(STUDY)
        sitters = [each for each in study.load_all_rules() if each.saved.under_way.name in SITTINGS]
        for rules in (each(app.words) for each in sitters):
            sittings = rules.saved.unfinished(app.store)
            for name, label in _twin_labels(app, rules).items():
                yield _row(study, rules.route_to(name, sittings[name]), label)


def _twin_labels(app: App, rules: Rules[Any, Any, Any]) -> dict[str, str]:
    """Games that a merge has left under one name are told apart by number, score and time."""
    games, labels = rules.saved.unfinished(app.store), {}
    for shared in dict.fromkeys(plain_name(name) for name in games if SPARE in name):
        twins = [name for name in games if plain_name(name) == shared]
        for number, name in enumerate(twins, start=1):
            parts = [f"Version {number}"] if len(twins) > 1 else []
            parts += [rules.describe(games[name]), f"score {games[name].score:,}"]
            if left := min(rules.saved.played_at(app.store, name), clock.now()):
                parts.append(f"left {short_date(clock.local_date(left))}, {clock.local_time(left)}")
            labels[name] = " · ".join(parts)
    return labels


def _days(app: App, daily: DailyPuzzle) -> Iterator[Element]:
    rules, today = daily.load_rules()(app.words), clock.today()
    for state in rules.saved.unfinished(app.store).values():
        if state.day != today:
            yield _row(daily, daily_route(daily.name, state.day, today), rules.describe(state))


def _row(game: Manifest | DailyPuzzle, route: Route, about: str) -> Element:
    row = dom.clone("unfinished-game", initial=game.title[0], game=game.title, about=about)
    row.find("a").set_attribute("href", route.fragment)
    row.part("initial").set_class(f"cover-{game.name}")
    return row
