"""A finished daily's rank, as every game and the hub show it."""

from game.browser import dom
from game.browser.dom import Element
from game.core.dailies.log import DailyLog
from game.core.dailies.ranks import RANKS, Standing
from game.core.play.manifest import dailies_of
from game.ui.app import App
from game.ui.widgets import Stat


def standing_on(app: App, name: str, day: int) -> Standing | None:
    """An unfinished daily, a second try and a game without ranks have no standing."""
    log = DailyLog(app.store, name)
    if (attempt := log.get(day)) is None or attempt.score is None or log.is_second_try(day):
        return None
    (daily,) = (each for each in dailies_of(app.games) if each.name == name)
    top = daily.load_rules()(app.words).top_score(day)
    return top and Standing(attempt.score, top)


def badge(standing: Standing) -> Element:
    made, top, following = dom.clone("rank"), standing.top, standing.next_rank
    Stat(made, "rank").show(standing.level, standing.rank.name)
    drops = (dom.create("i", "full" if at < standing.level else "") for at in range(len(RANKS)))
    made.part("drops").set_children(*drops)
    ahead = f" {following.name} takes {standing.points_for(following):,}." if following else ""
    made.fill(share=f"{standing.percent}% of {top.name}, {top.points:,}.{ahead}")
    return made
