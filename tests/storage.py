"""A stand-in for `localStorage`, and ways to damage what is in it."""

import json

from hypothesis import strategies as st

from game.core.saves.store import Store
from game.core.saves.texts import StorageError


class Memory(dict):
    fault = None  # "blocked" or "full"
    quota = float("inf")  # characters
    refused = ()  # keys for which there is never room

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def with_room(self, characters):
        self.quota = self.used + characters
        return self

    def get(self, key):
        if self.fault == "blocked":
            raise StorageError("blocked")
        return super().get(key)

    def put(self, key, text):
        if self.fault:
            raise StorageError(self.fault)
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if key in self.refused or self.used + growth > self.quota:
            raise StorageError("full")
        self[key] = text

    def remove(self, key):
        del self[key]

    def names(self):
        return list(self)


def open_store(memory=None):
    """Gives a store as a newly opened tab has it, with its `memory` and reported `problems`."""
    memory, problems = Memory() if memory is None else memory, []
    store = Store(memory, problems.append)
    store.memory, store.problems = memory, problems
    return store


JUNK = st.sampled_from(
    [None, True, -1, 0, 7, 10**9, 10**30, 1e308, float("nan"), "", "x", "\ud800", [], [[]], {}]
)


@st.composite
def damaged(draw, text):
    """JSON that is cut short, or has one value replaced, removed or added."""
    if draw(st.integers(0, 5)) == 0:
        return text[: draw(st.integers(0, len(text) - 1))]
    root = [json.loads(text)]
    places = list(_places(root))
    parent, key = places[draw(st.integers(0, len(places) - 1))]
    match draw(st.sampled_from(["replace", "replace", "remove", "add"])):
        case "remove" if parent is not root:
            del parent[key]
        case "add" if isinstance(parent, dict):
            parent["extra"] = draw(JUNK)
        case "add" if parent is not root:
            parent.append(draw(JUNK))
        case _:
            parent[key] = draw(JUNK)
    return json.dumps(root[0])


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places(node[key])
