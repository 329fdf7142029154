"""An address names one list: by `id` if it is on this device, or else by a link's code."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from game.core.lists.languages import language_of
from game.core.lists.wordlists import WordList, find_list, link_code
from game.core.saves.routes import Route
from game.core.saves.store import Store
from game.core.words import Words


class NamedList(NamedTuple):
    word_list: WordList
    id: str  # A link's list has none.
    language: str
    query: Mapping[str, str]  # that names it again

    @classmethod
    def at(cls, route: Route, store: Store, words: Words) -> Self:
        """Raises `LinkError` if there is no such list."""
        word_list, language = find_list(route.query, store, words), language_of(route.query, store)
        if "list" in route.query:
            return cls(word_list, "", language, _link_query(route.query["list"], language))
        return cls(word_list, route.query["id"], language, {"id": route.query["id"]})

    def route(self, path: str) -> Route:
        return Route(path, self.query)


def link_route(path: str, word_list: WordList, language: str, words: Words) -> Route:
    """This route opens on any device. It raises `LinkError` for a list that no link can hold."""
    return Route(path, _link_query(link_code(word_list, words), language))


def earlier_copy(lists: Mapping[str, WordList], sent: WordList) -> str:
    """Gives the id of the list that a sent one seems to correct, or "" if there is none."""
    if sent in lists.values():
        return ""
    spellings = [each.spelling for each in sent.words]
    likeness = {
        list_id: (
            own.name == sent.name,
            mostly_shared((it.spelling for it in own.words), spellings),
        )
        for list_id, own in lists.items()
    }
    best = max(likeness, key=likeness.__getitem__, default="")
    return best if best and any(likeness[best]) else ""


def mostly_shared(some: Iterable[str], others: Iterable[str]) -> bool:
    """Two lists of words are mostly shared if more than half of the longer is in both."""
    first, second = set(some), set(others)
    return 2 * len(first & second) > max(len(first), len(second))


def _link_query(code: str, language: str) -> dict[str, str]:
    return {"list": code, "lang": language} if language else {"list": code}
