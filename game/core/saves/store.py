"""Everything that a player keeps, checked as it is read.

The store never raises and never destroys. What it cannot read it moves aside, what a newer version
wrote it leaves alone, and what it cannot write waits in memory until there is room. It reports each
of these as a `Problem`.
"""

import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from game.core.saves import codec
from game.core.saves.changes import Change
from game.core.saves.decoding import unchecked_entries, wrapped
from game.core.saves.keys import SaveKey
from game.core.saves.texts import Backend, Problem, Texts
from game.core.saves.values import Values

T = TypeVar("T")

LONG = 5000  # characters: years of dailies or results, too slow to decode on the way to a game


class Store:
    def __init__(self, backend: Backend, report: Callable[[Problem], None]) -> None:
        self.texts = Texts(backend, report)
        self._values = Values(self.texts)
        self._pending: dict[SaveKey[Any], Change] = {}

    def read(self, key: SaveKey[T]) -> T:
        """Gives what is stored now, by any tab, with any change of ours that is pending."""
        value: T = self._values.get(key).value
        if change := self._pending.get(key):
            if change.base is not value:
                change = self._pending[key] = change.rebased(key, value)
            value = change.value
        return value

    def read_entry(self, key: SaveKey[Mapping[str, T]], name: str) -> T | None:
        """Gives one entry of a mapping. If the mapping is long, no other entry is decoded."""
        text = self._current_text(key)
        if len(text) >= LONG and (entries := unchecked_entries(key, text)):
            with suppress(codec.DecodeError):
                only = {name: entries[name]} if name in entries else {}
                entry: T | None = codec.decode(key.kind, only).get(name)
                return entry
        return self.read(key).get(name)

    def skim(self, key: SaveKey[Mapping[str, T]]) -> Mapping[str, Any]:
        """Gives a mapping quickly, as its entries may be plain JSON that nothing has checked."""
        text = self._current_text(key)
        return (text and unchecked_entries(key, text)) or self.read(key)

    def checksum(self, key: SaveKey[Any]) -> int:
        """Tells one value from another without decoding it. It is 0 if nothing is stored."""
        text = wrapped(key, self.read(key)) if key in self._pending else self._current_text(key)
        return zlib.crc32(text.encode(errors="replace"))

    def write(self, key: SaveKey[T], value: T) -> None:
        self.update(key, lambda before: before if before == value else value)

    def update(self, key: SaveKey[T], change: Callable[[T], T]) -> T:
        before = self.read(key)
        value = change(before)
        if value is not before:
            if not self._write_or_hold(key, value):
                failure = Problem(self.texts.last_failure or "full", key.label)
                self.texts.report(self._values.get(key).obstacle or failure)
            elif self._pending:
                self.flush()  # That change may have made room.
        return value

    def offer(self, key: SaveKey[T], change: Callable[[T], T]) -> tuple[T, T, T]:
        """Writes as much of a change as fits, and leaves none of it pending.

        Gives the value that was stored before, the one wanted, and the one stored now.
        """
        before = self._values.get(key).value
        wanted = change(before)
        return before, wanted, before if wanted == before else self._write_what_fits(key, wanted)

    def flush(self) -> bool:
        """Writes whatever is pending and now fits. Says whether all that can be saved is."""
        for key in list(self._pending):
            self._write_or_hold(key, self.read(key))
        return all(map(self.is_protected, self._pending))

    def is_saved(self, key: SaveKey[Any], entry: str | None = None) -> bool:
        """Says whether a value, or one entry of it, would still be there after a reload."""
        value, stored = self.read(key), self._values.get(key).value
        return bool(value == stored if entry is None else value.get(entry) == stored.get(entry))

    def is_protected(self, key: SaveKey[Any]) -> bool:
        return self._values.get(key).obstacle is not None

    def names(self) -> list[str]:
        """Names every key that holds anything, whether or not this version knows it."""
        return sorted({*self.texts.names(), *(key.name for key in self._pending)})

    def erase(self) -> None:
        self._pending.clear()
        self.texts.erase()

    def _current_text(self, key: SaveKey[Any]) -> str:
        """The text is empty if nothing is stored, or if a pending change has outdated it."""
        return "" if key in self._pending else self.texts.get(key.name) or ""

    def _write_or_hold(self, key: SaveKey[Any], value: object) -> bool:
        self._pending.pop(key, None)
        if (written := self._write_what_fits(key, value)) != value:
            self._pending[key] = Change(written, value)
        return key not in self._pending

    def _write_what_fits(self, key: SaveKey[T], value: T) -> Any:
        _, written, obstacle = self._values.get(key)
        if obstacle is None and self._values.put(key, value):
            return value
        if obstacle is None and isinstance(value, Mapping) and self.texts.last_failure == "full":
            for step in Change(written, value).steps():
                if not self._values.put(key, step):
                    break
                written = step
        return written
