"""A replica is all that one device holds under one save key: the value, and its stamps."""

import os
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from game.core.saves import codec
from game.core.saves.codec import DecodeError, NewerDataError
from game.core.saves.entries import Entries, changed_entries
from game.core.saves.keys import SaveKey, without
from game.core.saves.merging import Clashes
from game.core.saves.stamps import (
    NAME_LENGTH,
    Copy,
    Dots,
    Parts,
    is_stamp,
    latest_of,
    read_dots,
    short_name,
    write_dots,
)

# A writer whose times run further ahead than this had a wrong clock, and makes way for a new one.
MOST_SECONDS_AHEAD = 24 * 60 * 60
# A store that is given no clock stamps from this moment, as the core never reads the real one.
_STOPPED_AT = 1_800_000_000
_NONE: Mapping[str, Any] = {}


class Stamper(NamedTuple):
    """A stamp needs the time, and now and then a random name. The page brings its own of both."""

    now: Callable[[], int] = lambda: _STOPPED_AT
    random: Callable[[], int] = lambda: int.from_bytes(os.urandom(6))


class Replica(NamedTuple):
    value: Any
    parts: Parts = _NONE
    seen: Dots = _NONE
    # It is kept with the value and never exported, so a restored or erased key gets a new one.
    writer: str = ""

    @classmethod
    def of(cls, value: object, stamps: object) -> "Replica":
        """Checks the JSON that `stamps` gave, and raises `DecodeError` if it is not sound."""
        if not isinstance(stamps, dict):
            raise DecodeError("has damaged stamps")
        if stamps.keys() - {"parts", "seen", "writer"}:
            raise NewerDataError("has later stamps")
        parts, seen, writer = stamps.get("parts", {}), stamps.get("seen", ""), stamps.get("writer")
        is_named = isinstance(writer, str) and len(writer) == NAME_LENGTH and is_stamp(f"{writer}0")
        if not is_stamp([seen, parts]) or not (writer is None or is_named):
            raise DecodeError("has damaged stamps")
        return cls(value, parts, read_dots(seen), writer or "")

    @property
    def stamps(self) -> dict[str, object]:
        fields = {"writer": self.writer, "seen": write_dots(self.seen), "parts": self.parts}
        return {name: field for name, field in fields.items() if field}

    @property
    def copy(self) -> Copy:
        return Copy(self.value, ["", self.parts], self.seen)

    def changed(self, key: SaveKey[Any], value: object, stamper: Stamper) -> "Replica":
        writer, now = self.writer, stamper.now()
        if not writer or self.seen.get(writer, 0) > now + MOST_SECONDS_AHEAD:
            writer = short_name(stamper.random())
        dot = {writer: max(now, self.seen.get(writer, 0) + 1)}
        parts = key.rule.stamp_parts(self.copy, value, dot)
        return Replica(value, parts, {**self.seen, **dot}, writer)

    def merged(self, key: SaveKey[Any], other: "Replica", clashes: Clashes) -> "Replica":
        value, parts = key.rule.resolve(self.copy, other.copy, clashes)
        # Storage that was copied from one browser to another has taken its writer along.
        is_cloned = other.seen.get(self.writer, 0) > self.seen.get(self.writer, 0)
        seen = latest_of(self.seen, other.seen)
        return Replica(value, parts, seen, "" if is_cloned else self.writer)

    def steps_to(self, key: SaveKey[Any], goal: "Replica") -> Iterator["Replica"]:
        """Changes a mapping entry by entry, smallest first, so a long list blocks no short one.

        No step claims to have seen what the goal has, as the entries left out would then count as
        deleted.
        """

        def growth(name: str) -> int:
            return len(codec.dumps(goal.value.get(name))) - len(codec.dumps(self.value.get(name)))

        if isinstance(key.rule, Entries) and key.rule.is_divisible:
            value, parts = self.value, self.parts
            for name in sorted(changed_entries(self.value, goal.value), key=growth):
                value, parts = _taken(value, goal.value, name), _taken(parts, goal.parts, name)
                yield self._replace(value=value, parts=parts)


def _taken(target: Mapping[str, Any], source: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    return {**target, name: source[name]} if name in source else without(target, name)
