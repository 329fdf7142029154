"""Frozen state to JSON and back. Decoding trusts nothing: the annotations are the schema.

Understood: `bool`, `int`, `float`, `str`, `Literal`, `Enum`, `X | None`, tuples, mappings with
text keys, named tuples (stored as arrays) and dataclasses (stored as objects). `Annotated` with a
`range` bounds a number, or the length of anything else; with a function, that must approve. A
dataclass checks the rest with `require` in `__post_init__`. A field with a default may be missing.
A field that the schema lacks is a `NewerDataError`, unless the caller asks to be `lenient`.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

T = TypeVar("T")
Decoder = Callable[[Any], Any]

Count = Annotated[int, range(10**9)]
LARGEST_NUMBER = 2**53
SAFE_DEPTH = 800
DEEPEST_SAVE = 32
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS_OR_QUOTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')


class DecodeError(ValueError):
    """Says what is wrong and where, as in `words.3.points is not a whole number`."""

    def __init__(self, fault: str, path: tuple[str, ...] = ()) -> None:
        super().__init__(f"{'.'.join(path) or 'it'} {fault}")
        self.fault = fault
        self.path = path


class NewerDataError(DecodeError):
    """The data has a field or a version that only a later release could have given it."""


def dumps(value: object, *, ascii_only: bool = False) -> str:
    """Text is not escaped unless asked, as a Russian letter would then take the room of six."""
    return json.dumps(value, default=vars, separators=(",", ":"), ensure_ascii=ascii_only)


def parse(text: str) -> object:
    if _is_too_deep(text):
        raise DecodeError("is nested too deep")
    try:
        return json.loads(text)
    except RecursionError:
        raise DecodeError("is nested too deep") from None
    except ValueError:
        raise DecodeError("is cut short or is not JSON") from None


def decode(kind: type[T], data: object, *, lenient: bool = False) -> T:
    return cast(T, _decoder(cast(Any, kind), lenient)(data))


def prepare(kind: Any) -> None:
    """Reads a schema now, which the first `decode` would otherwise wait for."""
    _decoder(kind, False)


def loads(kind: type[T], text: str) -> T:
    return decode(kind, parse(text))


def require(condition: bool, fault: str) -> None:
    """`__post_init__` calls this. The fault reads on from "it": `require(ok, "has no words")`."""
    if not condition:
        raise DecodeError(fault)


def well_formed(text: str) -> str:
    """Replaces any half of a surrogate pair, which JSON and the page can hold but UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def _is_too_deep(text: str) -> bool:
    """In the browser, the parser can overflow the stack, and end Python, before it raises."""
    if text.count("[") + text.count("{") < SAFE_DEPTH:
        return False
    if "\\" in text:
        text = text.replace("\\\\", "").replace('\\"', "")
    skeleton = text.encode(errors="ignore").translate(_AS_SQUARE, _NOT_BRACKETS_OR_QUOTES)
    brackets = b"".join(skeleton.split(b'"')[::2])  # those that stand outside strings
    for _ in range(DEEPEST_SAVE):
        brackets = brackets.replace(b"[]", b"")
    return brackets.count(b"[") > DEEPEST_SAVE


@cache
def _decoder(kind: Any, lenient: bool) -> Decoder:
    origin, arguments = get_origin(kind), get_args(kind)
    inner = partial(_decoder, lenient=lenient)
    if origin is Annotated:
        narrowed = _bounded if isinstance(arguments[1], range) else _approved
        return narrowed(inner(arguments[0]), arguments[1])
    if origin is Literal:
        return _one_of({option: option for option in arguments})
    if origin in (Union, UnionType):
        (present,) = (inner(option) for option in arguments if option is not NoneType)
        return lambda data: None if data is None else present(data)
    if origin is tuple and arguments[-1] is ...:
        return _sequence(inner(arguments[0]))
    if origin is tuple:
        return _row(lambda *items: items, list(map(inner, arguments)), len(arguments), lenient)
    if origin in (dict, Mapping):
        return _mapping(inner(arguments[0]), inner(arguments[1]))
    if kind in _SCALARS:
        return _SCALARS[kind]
    if issubclass(kind, Enum):
        return _one_of({member.value: member for member in kind})
    hints = get_type_hints(kind, include_extras=True)
    decoders = {name: inner(hint) for name, hint in hints.items()}
    if is_dataclass(kind):
        return _record(kind, decoders, lenient)
    return _row(kind, list(decoders.values()), len(decoders) - len(kind._field_defaults), lenient)


def _exactly(kind: type, name: str) -> Decoder:
    def check(data: Any) -> Any:
        if type(data) is not kind:
            raise DecodeError(f"is not {name}")
        return data

    return check


def _number(kinds: tuple[type, ...], name: str) -> Decoder:
    def check(data: Any) -> Any:
        if type(data) not in kinds:
            raise DecodeError(f"is not {name}")
        if not -LARGEST_NUMBER <= data <= LARGEST_NUMBER:
            raise DecodeError("is out of range")
        return data

    return check


def _text(data: Any) -> str:
    if type(data) is not str:
        raise DecodeError("is not text")
    if not data.isascii() and well_formed(data) != data:
        raise DecodeError("is not whole text")
    return data


_list = _exactly(list, "a list")
_object = _exactly(dict, "a set of named values")
_SCALARS: dict[type, Decoder] = {
    bool: _exactly(bool, "true or false"),
    int: _number((int,), "a whole number"),
    float: _number((int, float), "a number"),
    str: _text,
}


def _at(place: object, decoder: Decoder, data: Any) -> Any:
    try:
        return decoder(data)
    except DecodeError as error:
        raise type(error)(error.fault, (well_formed(str(place)[:40]), *error.path)) from None


def _bounded(decoder: Decoder, bounds: range) -> Decoder:
    def check(data: Any) -> Any:
        value = decoder(data)
        is_number = isinstance(value, int | float)
        if not bounds.start <= (value if is_number else len(value)) < bounds.stop:
            raise DecodeError("is out of range" if is_number else "is too short or too long")
        return value

    return check


def _approved(decoder: Decoder, approves: Callable[[Any], bool]) -> Decoder:
    def check(data: Any) -> Any:
        value = decoder(data)
        require(approves(value), "is not allowed here")
        return value

    return check


def _one_of(options: dict[Any, Any]) -> Decoder:
    def check(data: Any) -> Any:
        if type(data) not in (str, int) or data not in options:
            raise DecodeError("is not one of the known choices")
        return options[data]

    return check


def _sequence(item: Decoder) -> Decoder:
    return lambda data: tuple(_at(index, item, each) for index, each in enumerate(_list(data)))


def _mapping(key: Decoder, value: Decoder) -> Decoder:
    return lambda data: {
        _at(name, key, name): _at(name, value, each) for name, each in _object(data).items()
    }


def _row(make: Callable[..., Any], decoders: list[Decoder], fewest: int, lenient: bool) -> Decoder:
    def check(data: Any) -> Any:
        if len(_list(data)) < fewest:
            raise DecodeError("is too short or too long")
        if len(data) > len(decoders) and not lenient:
            raise NewerDataError("is not known", (str(len(decoders)),))
        return make(*map(_at, range(len(data)), decoders, data))

    return check


def _record(kind: Any, decoders: dict[str, Decoder], lenient: bool) -> Decoder:
    known = [field.name for field in fields(kind)]
    needed = [f.name for f in fields(kind) if f.default is MISSING and f.default_factory is MISSING]

    def check(data: Any) -> Any:
        _object(data)
        for name in needed:
            if name not in data:
                raise DecodeError("is missing", (name,))
        if not lenient and (unknown := data.keys() - known):
            raise NewerDataError("is not known", (well_formed(min(unknown)[:40]),))
        values = {name: _at(name, decoders[name], data[name]) for name in known if name in data}
        try:
            return kind(**values)
        except DecodeError:
            raise
        except ValueError as error:
            raise DecodeError(f"is inconsistent: {error}") from None

    return check
