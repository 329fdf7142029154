"""The list of all that is stored, which export and import go through."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.core.dailies import log_slot
from game.core.lexicon import SHARDS
from game.core.settings import SETTINGS, TAUGHT
from game.core.sitting import SITTINGS
from game.core.store import Slot
from game.core.wordlists import DRAFT, LISTS


def with_shared_slots(by_game: Mapping[str, Iterable[Slot[Any]]]) -> list[Slot[Any]]:
    own = [slot for game, slots in by_game.items() for slot in (log_slot(game), *slots)]
    return [*SHARDS, SITTINGS, LISTS, DRAFT, *own, SETTINGS, TAUGHT]
