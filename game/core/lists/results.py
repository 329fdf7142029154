"""Hand-ins are filed under the lists on this device. None of them names a list's id."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.core.lists import hand_ins
from game.core.lists.hand_ins import HandIn, paper_of
from game.core.lists.named import mostly_shared
from game.core.lists.wordlists import LISTS, MOST_WORDS_IN_LINK, WordList
from game.core.saves.routes import Route
from game.core.saves.store import Store


class Results(NamedTuple):
    """These are all the tests of one list, which need not be on this device."""

    name: str
    list_id: str
    tests: list[HandIn]
    spellings: Sequence[str] = ()  # as the list has them now

    @property
    def route(self) -> Route:
        query = {"id": self.list_id} if self.list_id else {"paper": self.tests[0].paper}
        return Route("/lists/results", query)


def all_results(store: Store) -> list[Results]:
    return by_list(store, hand_ins.held(store))


def by_list(store: Store, given: Iterable[HandIn]) -> list[Results]:
    """The list whose first test arrived last comes last."""
    lists = {
        list_id: word_list
        for list_id, word_list in store.read(LISTS).items()
        if len(word_list.words) <= MOST_WORDS_IN_LINK
    }
    papers = cache(lambda list_id: paper_of(lists[list_id]))
    by_words, filed = defaultdict(list), dict[str, Results]()
    for test in given:
        by_words[test.list_name, test.written].append(test)
    for tests in by_words.values():
        first, paper = tests[0], tests[0].paper
        same_words = [each for each in lists if papers(each) == paper]
        same_name = [each for each in lists if _is_version_of(lists[each], first)]
        both = [each for each in same_name if each in same_words]
        list_id = next(iter(both + same_words + same_name), "")
        name = lists[list_id].name if list_id else first.list_name
        empty = Results(name, list_id, [], lists[list_id].dictated if list_id else ())
        filed.setdefault(list_id or f"paper {paper}", empty).tests.extend(tests)
    return list(filed.values())


def results_of(store: Store, list_id: str) -> list[HandIn]:
    return next((each.tests for each in all_results(store) if each.list_id == list_id), [])


def results_with(store: Store, test: HandIn) -> Results:
    """Gives the results among which a test is filed. They are empty if it is not stored."""
    holding = (
        it for it in all_results(store) if test.identity in (each.identity for each in it.tests)
    )
    return next(holding, Results(test.list_name, "", []))


def _is_version_of(word_list: WordList, test: HandIn) -> bool:
    """A list keeps its results when a few of its spellings are corrected."""
    written = (entry.written for entry in word_list.words)
    return word_list.name == test.list_name and mostly_shared(written, test.written)
