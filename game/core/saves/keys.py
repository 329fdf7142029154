"""A save key: one named value that a player keeps, with its schema, version and way of merging."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass, replace
from typing import Any, Generic, TypeVar

from game.core.saves import codec
from game.core.saves.codec import DecodeError, NewerDataError

T = TypeVar("T")

Migration = Callable[[Any], Any]  # from one version's JSON to the next one's


@dataclass(frozen=True, eq=False)
class SaveKey(Generic[T]):
    name: str
    label: str  # what a player calls it: "Scramble high scores"
    kind: Any  # the annotation that the codec checks it against
    empty: T
    # Joins this device's value and another's. With none, whatever was never changed here gives way.
    merge: Callable[[T, T], T] | None = None
    migrations: tuple[Migration, ...] = ()  # the first takes version 1 to version 2
    # For a mapping that is spread over several keys: the key in which an entry belongs.
    home: "Callable[[str, Any], SaveKey[T]] | None" = None

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def migrated(self, version: object, data: Any) -> Any:
        """Brings the JSON of any earlier version up to this one."""
        if type(version) is not int or version < 1:
            raise DecodeError("has no format version")
        if version > self.version:
            raise NewerDataError("has a later version")
        try:
            for migration in self.migrations[version - 1 :]:
                data = migration(data)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise DecodeError(f"is not in format {version}") from None
        return data

    def merged(self, here: T, other: T) -> T:
        if self.merge:
            return self.merge(here, other)
        if is_dataclass(here) and not isinstance(here, type):
            untouched = [
                name for name, value in vars(self.empty).items() if vars(here)[name] == value
            ]
            return replace(here, **{name: vars(other)[name] for name in untouched})
        return other if here == self.empty else here


def unchanged(data: Any) -> Any:
    """Migrates to a version that only allows more, which an older release must not rewrite."""
    return data


def union(here: tuple[T, ...], other: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(here + other))


def entry_by_entry(
    join: Callable[[T, T], T],
) -> Callable[[Mapping[str, T], Mapping[str, T]], Mapping[str, T]]:
    """Makes a merge that joins the entries of one name. A new entry is joined with itself."""
    return lambda here, other: {
        **here,
        **{name: join(here.get(name, entry), entry) for name, entry in other.items()},
    }


def keep_both(here: Mapping[str, T], other: Mapping[str, T]) -> Mapping[str, T]:
    """An entry is never doubled, and a different one of the same name gets a name of its own."""
    merged = dict(here)
    for name, entry in other.items():
        if entry not in merged.values():
            while name in merged:
                name += f"-{fingerprint(entry)}"
            merged[name] = entry
    return merged


def fingerprint(value: object) -> str:
    """Gives a few letters and digits that tell one value from another, alike on every device."""
    return f"{zlib.crc32(codec.dumps(value, ascii_only=True).encode()):x}"


def changed_entries(before: Mapping[str, T], after: Mapping[str, T]) -> list[str]:
    """Gives the names that were added, altered or removed."""
    return [name for name in {**before, **after} if before.get(name) != after.get(name)]


def without(entries: Mapping[str, T], *names: str) -> dict[str, T]:
    return {name: entry for name, entry in entries.items() if name not in names}
