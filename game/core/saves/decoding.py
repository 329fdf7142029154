"""Storage holds a value as `{"v": VERSION, "data": …}`. This writes that text, and reads it."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from game.core.saves import codec
from game.core.saves.codec import DecodeError, NewerDataError
from game.core.saves.keys import SaveKey
from game.core.saves.texts import Problem

T = TypeVar("T")


def wrapped(key: SaveKey[Any], value: object) -> str:
    return f'{{"v":{key.version},"data":{codec.dumps(value)}}}'


def decoded(key: SaveKey[T], text: str) -> tuple[T, Problem | None]:
    """Gives the value. If the text is damaged or newer, it gives the sound part and the problem."""
    data = None
    try:
        data = _unwrapped(key, text)
        return codec.decode(key.kind, data), None
    except NewerDataError:
        return _sound_part(key, data), Problem("newer", key.label)
    except DecodeError as error:
        return _sound_part(key, data), Problem("damaged", key.label, str(error))


@lru_cache(maxsize=8)  # A calendar asks the same few logs about each of its days.
def unchecked_entries(key: SaveKey[Any], text: str) -> Mapping[str, Any]:
    """Gives a mapping's entries as plain JSON, or no entries if the text cannot be read."""
    with suppress(DecodeError):
        if isinstance(entries := _unwrapped(key, text), dict):
            return entries
    return {}


def _unwrapped(key: SaveKey[Any], text: str) -> object:
    match codec.parse(text):
        case {"v": version, "data": data, **more} if not more:
            return key.migrated(version, data)
        case {"v": int(version), **more} if version > 1 or "data" in more:
            raise NewerDataError("has a later version")
    raise DecodeError("has no format version")


def _sound_part(key: SaveKey[T], data: object) -> T:
    """One bad word or setting does not take its neighbours with it."""

    def if_sound(part: object) -> Any:
        with suppress(DecodeError):
            return codec.decode(key.kind, part, lenient=True)
        return None

    if isinstance(data, dict):
        data = {name: item for name, item in data.items() if if_sound({name: item}) is not None}
    return if_sound(data) or key.empty
