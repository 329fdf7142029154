"""What Play Again means: free play deals at once, and the rest go back to their start screen."""

from typing import NamedTuple

from game.core.lists.wordlists import LISTS, link_code
from game.core.play.addresses import plain_route
from game.core.play.new_games import NewGames
from game.core.play.saved_games import Round
from game.core.saves.links import LinkError
from game.core.saves.routes import Route


class Again(NamedTuple):
    route: Route
    deals_at_once: bool = False  # Otherwise the start screen is shown.


def again(state: Round, shown_at: Route, game: str, new: NewGames[Round]) -> Again:
    """The game decides this where its address cannot, since home resumes any game by `?saved=`."""
    route, door = plain_route(shown_at), Route(f"/{game}", {})
    if route.path == door.path:
        try:
            found = _way_back(state, game, new)
        except LinkError:  # No link can hold its list, which is gone from this device.
            return Again(door)
        if found is None:
            return Again(door, deals_at_once=True)
        route = found
    return Again(route.with_query(again=""))


def _way_back(state: Round, game: str, new: NewGames[Round]) -> Route | None:
    if state.to_beat is not None:
        return Route(f"/{game}/challenge", {"c": new.challenge_code(state, state.to_beat)})
    if (dealt := new.list_in(state)) is None:
        return None
    played = {each.word for each in dealt.words}
    for list_id, own in new.store.read(LISTS).items():
        if own.name == dealt.name and played <= {each.word for each in own.words}:
            return Route(f"/{game}/list", {"id": list_id})
    return Route(f"/{game}/list", {"list": link_code(dealt, new.words)})
