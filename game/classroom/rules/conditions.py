"""The teacher chooses the conditions of a test, and its link carries them to the pupils."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from game.classroom.rules.names import MOST_PUPILS, first_names
from game.classroom.rules.rosters import ROSTERS
from game.core.lists.hand_ins import PupilName, Reference
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, without
from game.core.saves.links import LinkFormat
from game.core.saves.store import Store
from game.study.rules.cards import Shown

SHOWN_RULES: Mapping[Shown, str] = {
    "on request": "You may ask to see a word, and your teacher will know.",
    "without a voice": "You will not see the words.",
    "never": "You will not see the words.",
}


class Conditions(NamedTuple):
    """A link that has none of these is a test under the defaults."""

    shown: Shown = "on request"
    capitals: bool | None = None
    class_id: Reference = ""
    names: Annotated[tuple[PupilName, ...], range(MOST_PUPILS + 1)] = ()

    @property
    def query(self) -> dict[str, str]:
        return {} if self == Conditions() else {"set": _LINK.write(self, 0)}


@dataclass(frozen=True)
class Choices:
    """The teacher's device keeps these for each list, and looks the names up when it sends."""

    shown: Shown = "on request"
    capitals: bool | None = None
    class_id: Reference = ""
    with_names: bool = False


TEST_CHOICES: SaveKey[Mapping[str, Choices]] = SaveKey(
    "class:tests",
    "tests’ conditions",
    Mapping[str, Choices],
    {},
    Entries(by_time=True),
    owner="device",
)
_LINK = LinkFormat("conditions", Conditions, rules=1)


def choices_for(store: Store, list_id: str) -> Choices:
    """A new week's test is set as the last one was, and for the first class if that is all."""
    stored, rosters = store.read(TEST_CHOICES), store.read(ROSTERS)
    last = replace(next(reversed(list(stored.values())), Choices()), capitals=None)
    choices = stored.get(list_id, last)
    if choices.class_id in rosters:
        return choices
    return replace(choices, class_id=next(iter(rosters), ""), with_names=False)


def choose(store: Store, list_id: str, choices: Choices) -> None:
    store.update(TEST_CHOICES, lambda stored: {**without(stored, list_id), list_id: choices})


def set_for(store: Store, list_id: str, class_id: str) -> None:
    choose(store, list_id, replace(choices_for(store, list_id), class_id=class_id))


def conditions_at(query: Mapping[str, str], store: Store) -> Conditions:
    """A damaged link raises `LinkError`."""
    if "list" in query:
        return _LINK.read(query["set"]) if "set" in query else Conditions()
    choices = choices_for(store, query["id"])
    pupils = store.read(ROSTERS)[choices.class_id].names if choices.with_names else []
    return Conditions(choices.shown, choices.capitals, choices.class_id, first_names(pupils))
