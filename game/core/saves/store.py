"""Everything that a player keeps, in slots that are checked as they are read.

The store never raises and never destroys: what it cannot read it moves aside, what it cannot
write it holds in memory, and it reports each of these as a `Problem`.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from game.core.rng import stable_hash
from game.core.saves import codec
from game.core.saves.codec import DecodeError

T = TypeVar("T")

FORMAT = 1
PREFIX = "inkhoard:"  # other sites may share the origin
DAMAGED = "damaged:"


class StorageError(Exception):
    def __init__(self, cause: Literal["blocked", "full"]) -> None:
        self.cause = cause


class NewerFormatError(Exception):
    pass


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


@dataclass(frozen=True, eq=False)
class SaveKey(Generic[T]):
    key: str
    label: str  # what a player calls it: "Scramble high scores"
    kind: Any  # the annotation that the codec checks it against
    empty: T
    merge: Callable[[T, T], T] | None = None  # (stored, imported); by default the stored one stays


def unwrap(text: str) -> object:
    """The data in a stored value, which is `{"v": FORMAT, "data": …}`."""
    match codec.parse(text):
        case {"v": int(version)} if version > FORMAT:
            raise NewerFormatError
        case {"v": version, "data": data} if version == FORMAT:
            return data
    raise DecodeError("has no format version")


class Store:
    def __init__(self, backend: Backend, report: Callable[[Problem], None]) -> None:
        self._backend = backend
        self._report = report
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()
        self._decoded: dict[str, tuple[str, Any]] = {}

    def read(self, slot: SaveKey[T]) -> T:
        """Looks at storage every time, so that another tab's writes are seen."""
        text = self.text(slot.key)
        if text is None:
            return slot.empty
        known = self._decoded.get(slot.key)
        value: T = known[1] if known and known[0] == text else self._decode(slot, text)
        return value

    def write(self, slot: SaveKey[T], value: T) -> None:
        self.update(slot, lambda _: value)

    def update(self, slot: SaveKey[T], change: Callable[[T], T]) -> T:
        before = self.read(slot)
        value = change(before)
        if value is not before:
            self._save(slot.key, value)
        return value

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._backend.get(PREFIX + key)
        except StorageError as error:
            self._report(Problem(error.cause))
            return None

    def texts(self) -> Iterator[tuple[str, str]]:
        """Every key with its text as it stands, unchecked."""
        for key in sorted({*self._stored_keys(), *self._unsaved}):
            if (text := self.text(key)) is not None:
                yield key, text

    def erase(self) -> None:
        with suppress(StorageError):
            for key in self._stored_keys():
                self._backend.remove(PREFIX + key)
        self._unsaved.clear()
        self._untouchable.clear()
        self._decoded.clear()

    def _stored_keys(self) -> list[str]:
        try:
            names = self._backend.names()
        except StorageError:
            return []
        return [name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)]

    def _decode(self, slot: SaveKey[T], text: str) -> T:
        data = None
        try:
            data = unwrap(text)
            value: T = codec.decode(slot.kind, data)
        except NewerFormatError:
            value = slot.empty
            self._untouchable.add(slot.key)
            self._report(Problem("newer", slot.label))
        except DecodeError as error:
            value = _sound_part(slot, data)
            if not self._put(f"{DAMAGED}{slot.key}:{stable_hash(ascii(text)):x}", text):
                self._untouchable.add(slot.key)  # there is no copy, so the original must stay
            self._save(slot.key, value)
            self._report(Problem("damaged", slot.label, str(error)))
            return value
        self._decoded[slot.key] = (text, value)
        return value

    def _save(self, key: str, value: object) -> None:
        text = f'{{"v":{FORMAT},"data":{codec.dumps(value)}}}'
        self._decoded[key] = (text, value)
        if key in self._untouchable:
            self._unsaved[key] = text
        else:
            self._put(key, text)

    def _put(self, key: str, text: str) -> bool:
        try:
            self._backend.put(PREFIX + key, text)
        except StorageError as error:
            self._unsaved[key] = text
            self._report(Problem(error.cause))
            return False
        self._unsaved.pop(key, None)
        return True


def _sound_part(slot: SaveKey[T], data: object) -> T:
    """One bad word or setting does not take its neighbours with it."""
    sound = {}
    for name, item in data.items() if isinstance(data, dict) else ():
        with suppress(DecodeError):
            codec.decode(slot.kind, {name: item})
            sound[name] = item
    try:
        value: T = codec.decode(slot.kind, sound)
    except DecodeError:
        return slot.empty
    return value
