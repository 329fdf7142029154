"""Makes values for any save key from its annotations, so that a new key needs no test data.

Where a class has rules that chance would never meet, as a saved run has, a recorded one is taken.
If no release has recorded one, `MAKERS` makes it.
"""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from game.core.saves import codec
from game.scramble.rules.party import dealing as parties
from game.scramble.rules.party.party import Party
from game.scramble.rules.party.table import Seat
from game.scramble.rules.punchline import moves as punchlines
from game.scramble.rules.punchline.moves import Punchline
from game.scramble.rules.punchline.riddles import Riddle
from tests.saves.released import KEYS, VERSIONS, storage_of
from tests.storage import Memory, open_store
from tools.words.data import load_words

TRIES, DATE = 200, "2026-12-25"
NAMES = ("otter", "newt", "heron", "1", "2", DATE)  # few, so that devices often change the same
NO_SAMPLE = "No sample of {} could be made. Give `MAKERS` a row for its class."
MAKERS = {
    Party: lambda rng: parties.deal([Seat("Ana"), Seat("Ben")], rng.seed(), load_words()),
    Punchline: lambda rng: punchlines.begin(sample(Riddle, rng), rng.seed(), load_words()),
}


@cache
def recorded_by_class():
    found = defaultdict(list)

    def collect(value):
        if is_dataclass(value) or hasattr(value, "_fields"):
            found[type(value)].append(value)
        value = vars(value) if is_dataclass(value) else value
        parts = value.values() if isinstance(value, Mapping) else value
        for part in parts if isinstance(value, Mapping | tuple) else ():
            collect(part)

    store = open_store(Memory(storage_of(VERSIONS[-1])))
    for key in KEYS.values():
        collect(store.read(key))
    return found


def is_sound(kind, value):
    with suppress(codec.DecodeError):
        return codec.loads(kind, codec.dumps(value)) == value
    return False


def sample(kind, rng):
    for _ in range(TRIES):
        with suppress(ValueError, LookupError):
            if is_sound(kind, value := _attempt(kind, rng)):
                return value
    raise NotImplementedError(NO_SAMPLE.format(kind))


def entry_for(key, rng):
    """Gives a name and an entry that a mapping may hold."""
    name_kind, entry_kind = get_args(_bare(key.kind))
    names = [name for name in NAMES if is_sound(name_kind, name)]
    return rng.choice(names) if names else sample(name_kind, rng), sample(entry_kind, rng)


def with_one_field_changed(record, rng):
    for _ in range(TRIES):
        name = rng.choice(fields(record)).name
        with suppress(ValueError):
            return replace(record, **{name: sample(_hints(type(record))[name], rng)})
    raise NotImplementedError(NO_SAMPLE.format(type(record)))


def _bare(kind):
    return _bare(get_args(kind)[0]) if get_origin(kind) is Annotated else kind


@cache
def _hints(kind):
    return get_type_hints(kind, include_extras=True)


def _attempt(kind, rng):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        if arguments[0] in (int, float) and isinstance(arguments[1], range):
            return rng.choice(arguments[1][:20])
        return _attempt(arguments[0], rng)
    if origin is Literal:
        return rng.choice(arguments)
    if origin in (Union, UnionType):
        return None if (option := rng.choice(arguments)) is NoneType else sample(option, rng)
    if origin is tuple:
        kinds = arguments[:1] * (1 + rng.below(3)) if arguments[-1] is ... else arguments
        return tuple(sample(each, rng) for each in kinds)
    if origin in (dict, Mapping):
        return {sample(arguments[0], rng): sample(arguments[1], rng)}
    return _instance(kind, rng)


def _instance(kind, rng):
    if kind is str:
        letters = "".join(rng.choice("abcdefgh") for _ in range(8))
        return rng.choice(
            (
                letters,
                letters,
                letters,
                letters[:2],
                letters.upper(),
                str(1 + rng.below(3)),
                DATE,
                "",
            )
        )
    if kind in (bool, int, float):
        return kind(rng.below(2 if kind is bool else 20))
    if issubclass(kind, Enum):
        return rng.choice(list(kind))
    if kind in MAKERS:
        return MAKERS[kind](rng)
    if hasattr(kind, "__post_init__") and (recorded := recorded_by_class()[kind]):
        return rng.choice(recorded)
    return kind(**{name: sample(hint, rng) for name, hint in _hints(kind).items()})
