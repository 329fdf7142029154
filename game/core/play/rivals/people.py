"""A link says who sent it: a random mark that stays the same, and any name that they have given."""

from typing import Annotated, NamedTuple

from game.core.saves.keys import SaveKey, union
from game.core.saves.players import IDENTITY, LONGEST_NAME, tidy_name
from game.core.saves.store import Store


def _is_mark(text: str) -> bool:
    return text.isascii() and text.isalnum() and len(text) < 20


Mark = Annotated[str, _is_mark]
Name = Annotated[str, range(LONGEST_NAME + 1)]

# Two devices that each made a mark have both after a merge.
OWN_MARKS: SaveKey[tuple[str, ...]] = SaveKey(
    "rivals:own", "mark on your links", tuple[Mark, ...], (), union, is_quiet=True
)


class Person(NamedTuple):
    mark: Mark
    given_name: Name = ""

    @property
    def name(self) -> str:
        return tidy_name(self.given_name)


def myself(store: Store) -> Person:
    """The mark is made for the first link that the player sends."""
    marks = store.update(OWN_MARKS, lambda marks: marks or (f"{store.stamper.random():x}",))
    return Person(min(marks), store.read(IDENTITY).name)


def is_me(person: Person, store: Store) -> bool:
    return person.mark in store.read(OWN_MARKS)
