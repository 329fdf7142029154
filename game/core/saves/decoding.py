"""A value is stored as `{"v": VERSION, "data": …, "stamps": …}`. This writes and reads that."""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import lru_cache, partial
from typing import Any, TypeVar

from game.core.saves import codec
from game.core.saves.codec import DecodeError, NewerDataError
from game.core.saves.keys import SaveKey
from game.core.saves.replicas import Replica
from game.core.saves.texts import Problem

T = TypeVar("T")

LONG_STAMPS, LONGEST_STAMPS = 600, 10_000_000  # characters


def wrapped(key: SaveKey[Any], value: object, stamps: object = None) -> str:
    stored = {"v": key.version, "data": value}
    return codec.dumps({**stored, "stamps": _packed(stamps, value)} if stamps else stored)


def decoded(key: SaveKey[Any], text: str) -> tuple[Replica, Problem | None]:
    """If the text is damaged or newer, this gives its sound part and the problem."""
    data = stamps = None
    try:
        data, unpack = _unwrapped(key, text)
        stamps = unpack()
        return Replica.of(codec.decode(key.kind, data), stamps), None
    except NewerDataError:
        return Replica(_sound_part(key, data)), Problem("newer", key.label)
    except DecodeError as error:
        return _salvaged(_sound_part(key, data), stamps), Problem("damaged", key.label, str(error))


@lru_cache(maxsize=8)  # A calendar asks the same few logs about each of its days.
def unchecked_entries(key: SaveKey[Any], text: str) -> Mapping[str, Any]:
    """Gives a mapping's entries as plain JSON, or no entries if the text cannot be read."""
    with suppress(DecodeError):
        if isinstance(entries := _unwrapped(key, text)[0], dict):
            return entries
    return {}


def unchecked(text: str) -> Replica:
    """Gives the JSON and the stamps of any key, in whatever version they were stored."""
    with suppress(DecodeError):
        match codec.parse(text):
            case {"data": data, **more}:
                return Replica.of(data, _unpacked(more.get("stamps", {}), data))
    return Replica(None)


def _unwrapped(key: SaveKey[Any], text: str) -> tuple[object, Callable[[], object]]:
    """Gives the data as this version has it, and a function that gives its stamps."""
    match codec.parse(text):
        case {"v": version, "data": data, **more} if more.keys() <= {"stamps"}:
            return key.migrated(version, data), partial(_unpacked, more.get("stamps", {}), data)
        case {"v": int(version), **more} if version > 1 or "data" in more:
            raise NewerDataError("has a later version")
    raise DecodeError("has no format version")


def _packed(stamps: object, value: object) -> object:
    """Long stamps are compressed, which halves the room that a lexicon's take."""
    text = codec.dumps(stamps, ascii_only=True)
    if len(text) < LONG_STAMPS:
        return stamps
    packer = zlib.compressobj(zdict=_names_in(value))
    return b2a_base64(packer.compress(text.encode()) + packer.flush(), newline=False).decode()


def _unpacked(stamps: object, data: object) -> object:
    if not isinstance(stamps, str):
        return stamps
    try:
        unpacker = zlib.decompressobj(zdict=_names_in(data))
        text = unpacker.decompress(a2b_base64(stamps), LONGEST_STAMPS).decode()
    except (ValueError, zlib.error):
        raise DecodeError("has damaged stamps") from None
    return codec.parse(text)


def _names_in(value: object) -> bytes:
    """Stamps repeat the names of a value's entries, so those are their preset dictionary."""
    names = vars(value) if is_dataclass(value) else value if isinstance(value, Mapping) else ()
    return codec.dumps(sorted(names), ascii_only=True).encode()


def _salvaged(value: Any, stamps: object) -> Replica:
    """It forgets what it had seen, or a merge would take the damaged entries for deleted."""
    try:
        parts = Replica.of(value, stamps).parts
    except DecodeError:
        return Replica(value)
    if isinstance(value, Mapping):
        parts = {name: stamp for name, stamp in parts.items() if name in value}
    return Replica(value, parts)


def _sound_part(key: SaveKey[T], data: object) -> T:
    """One bad word or setting does not take its neighbours with it."""

    def if_sound(part: object) -> Any:
        with suppress(DecodeError):
            return codec.decode(key.kind, part, lenient=True)
        return None

    if isinstance(data, dict):
        data = {name: item for name, item in data.items() if if_sound({name: item}) is not None}
    return if_sound(data) or key.empty
