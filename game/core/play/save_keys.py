"""The list of all that is stored, which export and import go through."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.core.dailies.log import log_slot
from game.core.learning.lexicon import SHARDS
from game.core.lists.wordlists import DRAFT, LISTS
from game.core.play.sitting import SITTINGS
from game.core.saves.settings import SETTINGS, TAUGHT
from game.core.saves.store import SaveKey


def with_shared_slots(by_game: Mapping[str, Iterable[SaveKey[Any]]]) -> list[SaveKey[Any]]:
    own = [slot for game, slots in by_game.items() for slot in (log_slot(game), *slots)]
    return [*SHARDS, SITTINGS, LISTS, DRAFT, *own, SETTINGS, TAUGHT]
