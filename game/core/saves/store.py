"""Everything that a player keeps, checked as it is read.

The store never raises and never destroys. What it cannot read it moves aside, what a newer version
wrote it leaves alone, and what it cannot write waits in memory until there is room. It reports each
of these as a `Problem`.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from game.core.saves import codec
from game.core.saves.codec import DecodeError, UnknownFieldError
from game.core.saves.keys import NewerVersionError, SaveKey, changed_entries, fingerprint, without

T = TypeVar("T")

PREFIX = "inkhoard:"  # other sites may share the origin
DAMAGED = "damaged:"
LONG = 5000  # characters: years of dailies or results, too slow to decode on the way to a game


class StorageError(Exception):
    def __init__(self, cause: Literal["blocked", "full"]) -> None:
        self.cause = cause


class Backend(Protocol):
    """`localStorage`, or anything like it. Every method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Problem(NamedTuple):
    kind: Literal["blocked", "full", "damaged", "newer"]
    label: str = ""
    cause: str = ""


class _Stored(NamedTuple):
    text: str | None
    value: Any
    obstacle: Problem | None = None  # it is newer, or damaged with no copy: never write over it


class _Waiting(NamedTuple):
    base: Any  # the stored value that the change was made to
    value: Any


class Store:
    def __init__(self, backend: Backend, report: Callable[[Problem], None]) -> None:
        self._backend = backend
        self._report = report
        self._known: dict[str, _Stored] = {}
        self._skimmed: dict[str, tuple[str, dict[str, Any] | None]] = {}
        self._waiting: dict[SaveKey[Any], _Waiting] = {}
        self._failure: Literal["blocked", "full"] | None = None

    def read(self, key: SaveKey[T]) -> T:
        """Looks at storage every time, so that another tab's writes are seen."""
        value: T = self._stored(key).value
        if waiting := self._waiting.get(key):
            if waiting.base is not value:
                waiting = self._waiting[key] = _Waiting(value, _rebased(key, waiting, value))
            value = waiting.value
        return value

    def read_entry(self, key: SaveKey[Mapping[str, T]], name: str) -> T | None:
        """One entry of a mapping. Of a long one, it decodes no other."""
        if (rows := self.skim(key)) is not None:
            with suppress(DecodeError):
                row = {name: rows[name]} if name in rows else {}
                entry: T | None = codec.decode(key.kind, row).get(name)
                return entry
        return self.read(key).get(name)

    def skim(self, key: SaveKey[Any]) -> dict[str, Any] | None:
        """A long mapping as unchecked JSON. None where `read` is as quick, or must judge it."""
        text, known = self.text(key.name) or "", self._known.get(key.name)
        if len(text) < LONG or key in self._waiting or (known and known.text == text):
            return None
        if self._skimmed.get(key.name, ("",))[0] != text:
            rows = None
            with suppress(DecodeError, NewerVersionError):
                rows = key.migrated(*_unwrapped(text))
            self._skimmed[key.name] = text, rows if isinstance(rows, dict) else None
        return self._skimmed[key.name][1]

    def text_of(self, key: SaveKey[Any]) -> str:
        """A value's text, unchecked, with any change that waits. It is "" if there is none."""
        return wrapped(key, self.read(key)) if key in self._waiting else self.text(key.name) or ""

    def write(self, key: SaveKey[T], value: T) -> None:
        self.update(key, lambda before: before if before == value else value)

    def update(self, key: SaveKey[T], change: Callable[[T], T]) -> T:
        before = self.read(key)
        value = change(before)
        if value is not before:
            self._waiting[key] = _Waiting(self._known[key.name].value, value)
            if not self._write_waiting(key):
                self._report(
                    self._known[key.name].obstacle or Problem(self._failure or "full", key.label)
                )
            elif self._waiting:
                self.flush()  # that change may have made room
        return value

    def offer(self, key: SaveKey[T], change: Callable[[T], T]) -> tuple[T, T, T]:
        """Writes as much of a change as fits, and holds none of it back.

        Gives the value that was stored before, the one wanted, and the one stored now.
        """
        before = self._stored(key).value
        wanted = change(before)
        return before, wanted, before if wanted == before else self._write_what_fits(key, wanted)

    def flush(self) -> bool:
        """Writes whatever waits and now fits. Says whether all that can be saved is."""
        for key in list(self._waiting):
            self.read(key)
            self._write_waiting(key)
        return all(self._known[key.name].obstacle for key in self._waiting)

    def is_saved(self, key: SaveKey[Any], entry: str | None = None) -> bool:
        """Whether a value, or one entry of it, would still be there after a reload."""
        value, stored = self.read(key), self._stored(key).value
        return bool(value == stored if entry is None else value.get(entry) == stored.get(entry))

    def is_protected(self, key: SaveKey[Any]) -> bool:
        return self._stored(key).obstacle is not None

    def names(self) -> list[str]:
        """Of every key that holds anything, known to this version or not."""
        names = {key.name for key in self._waiting}
        with suppress(StorageError):
            ours = (name for name in self._backend.names() if name.startswith(PREFIX))
            names.update(name.removeprefix(PREFIX) for name in ours)
        return sorted(names)

    def text(self, name: str) -> str | None:
        """What storage holds under a name, unchecked."""
        try:
            return self._backend.get(PREFIX + name)
        except StorageError as error:
            if self._failure is None:
                self._failure = error.cause
                self._report(Problem(error.cause))
            return None

    def erase(self) -> None:
        self._waiting.clear()
        with suppress(StorageError):
            for name in self.names():
                self._backend.remove(PREFIX + name)

    def _stored(self, key: SaveKey[T]) -> _Stored:
        text, known = self.text(key.name), self._known.get(key.name)
        if known is None or known.text != text:
            known = _Stored(None, key.empty) if text is None else self._decode(key, text)
            self._known[key.name] = known
        return known

    def _decode(self, key: SaveKey[T], text: str) -> _Stored:
        data = None
        try:
            data = key.migrated(*_unwrapped(text))
            return _Stored(text, codec.decode(key.kind, data))
        except (NewerVersionError, UnknownFieldError):
            self._report(newer := Problem("newer", key.label))
            return _Stored(text, _sound_part(key, data), newer)
        except DecodeError as error:
            self._report(Problem("damaged", key.label, str(error)))
        value = _sound_part(key, data)
        is_copied = self._put(f"{DAMAGED}{key.name}:{fingerprint(text)}", text)
        if is_copied and self._put_value(key, value):
            return self._known[key.name]
        return _Stored(text, value, None if is_copied else Problem("full", key.label))

    def _write_waiting(self, key: SaveKey[Any]) -> bool:
        value = self._waiting.pop(key).value
        written = self._write_what_fits(key, value)
        if written is not value and written != value:
            self._waiting[key] = _Waiting(written, value)
        return key not in self._waiting

    def _write_what_fits(self, key: SaveKey[T], value: T) -> T:
        """A mapping that is too large goes in by entries, so a long list blocks no short one."""
        if not self._known[key.name].obstacle and not self._put_value(key, value):
            written = self._known[key.name].value
            if isinstance(value, Mapping) and self._failure == "full":
                for name in _by_growth(written, value):
                    written = _with_entry_of(value, name, written)
                    if not self._put_value(key, written):
                        break
        stored: T = self._known[key.name].value
        return stored

    def _put_value(self, key: SaveKey[Any], value: object) -> bool:
        text = wrapped(key, value)
        if is_put := self._put(key.name, text):
            self._known[key.name] = _Stored(text, value)
        return is_put

    def _put(self, name: str, text: str) -> bool:
        try:
            self._backend.put(PREFIX + name, text)
        except StorageError as error:
            self._failure = error.cause
            return False
        return True


def wrapped(key: SaveKey[Any], value: object) -> str:
    """The text that storage holds for a value."""
    return f'{{"v":{key.version},"data":{codec.dumps(value)}}}'


def _unwrapped(text: str) -> tuple[object, object]:
    match codec.parse(text):
        case {"v": version, "data": data, **more} if not more:
            return version, data
        case {"v": int(version), **more} if version > 1 or "data" in more:
            raise NewerVersionError
    raise DecodeError("has no format version")


def _sound_part(key: SaveKey[T], data: object) -> T:
    """One bad word or setting does not take its neighbours with it."""

    def decoded(part: object) -> T | None:
        with suppress(DecodeError):
            value: T = codec.decode(key.kind, part, lenient=True)
            return value
        return None

    if isinstance(data, dict):
        data = {name: item for name, item in data.items() if decoded({name: item}) is not None}
    return decoded(data) or key.empty


def _rebased(key: SaveKey[Any], waiting: _Waiting, theirs: Any) -> Any:
    """A change that waits here, made anew to what another tab has stored since."""
    base, ours = waiting
    if not isinstance(ours, Mapping):
        return ours if theirs == base else key.merged(theirs, ours)
    value = theirs
    for name in changed_entries(base, ours):
        if theirs.get(name) == base.get(name):
            value = _with_entry_of(ours, name, value)
        elif name in ours:
            value = key.merged(value, {name: ours[name]})
    return value


def _with_entry_of(source: Mapping[str, T], name: str, target: Mapping[str, T]) -> dict[str, T]:
    return {**target, name: source[name]} if name in source else without(target, name)


def _by_growth(before: Mapping[str, T], after: Mapping[str, T]) -> list[str]:
    """The changed entries, from the one that frees most room to the one that takes most."""
    return sorted(
        changed_entries(before, after),
        key=lambda name: len(codec.dumps(after.get(name))) - len(codec.dumps(before.get(name))),
    )
