"""Games in progress. Each has a named seat in its game's slot: "free", "day 2026-12-25"."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from game.core.saves.store import SaveKey, Store

State = TypeVar("State")

FREE_PLAY = "free"
SPARE_SEATS = 4  # for dailies, lists and challenges; the one least recently played makes room


def seats_slot(game: str, title: str, state: type[State]) -> SaveKey[Mapping[str, State]]:
    def merge(stored: Mapping[str, State], imported: Mapping[str, State]) -> Mapping[str, State]:
        return {name: each for name, each in imported.items() if name not in stored} | dict(stored)

    by_name: Any = Mapping
    return SaveKey(f"{game}:seats", f"{title} games in progress", by_name[str, state], {}, merge)


class Seat(Generic[State]):
    def __init__(self, store: Store, slot: SaveKey[Mapping[str, State]], name: str) -> None:
        self._store = store
        self.slot = slot
        self.name = name

    def load(self) -> State | None:
        return self._store.read(self.slot).get(self.name)

    def holds(self, state: State) -> bool:
        """False once another tab has moved this game on."""
        stored = self.load()
        return stored is state or stored == state

    def save(self, state: State) -> None:
        self._store.update(
            self.slot, lambda seats: _trimmed({**self._others(seats), self.name: state})
        )

    def vacate(self) -> None:
        self._store.update(self.slot, self._others)

    def _others(self, seats: Mapping[str, State]) -> Mapping[str, State]:
        return {name: state for name, state in seats.items() if name != self.name}


def _trimmed(seats: Mapping[str, State]) -> Mapping[str, State]:
    spare = [name for name in seats if name != FREE_PLAY]
    # The newest daily keeps its seat, or playing other things would grant a second attempt.
    newest_daily = max((name for name in spare if name.startswith("day ")), default=None)
    leaving = [name for name in spare[:-SPARE_SEATS] if name != newest_daily]
    return {name: state for name, state in seats.items() if name not in leaving}
