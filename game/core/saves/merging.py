"""A rule says how one kind of thing is stamped, and what becomes of it if two devices change it.

Rules nest as the data does. What only one device has changed never reaches a rule's `resolve`:
the stamps show that it is the newer copy, and it is taken whole.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from game.core.saves.codec import DecodeError
from game.core.saves.stamps import Copy, Dots, Parts, Stamp, beyond, latest_of, stamp_of

Join = Callable[[Any, Any], Any]  # of the later value and the earlier
Clashes = list[str]  # Each tells the player of a change that gave way to a later one.

LARGEST_TOTAL = 10**9 - 1


class Loss(NamedTuple):
    """A loss is what one side of a merge held in one collection, and the other had deleted."""

    titles: list[str]
    restore: Callable[[Any], Any]  # puts them back into the value that they were part of


class Rule:
    def stamp(self, before: Copy, value: Any, dot: Dots) -> Stamp:
        """Stamps a change. Old dots stay only where the version vector cannot speak for them."""
        parts = {} if before.value is None else self.stamp_parts(before, value, dot)
        return stamp_of({**beyond(before.dots, before.seen), **dot}, parts)

    def merge(self, ours: Copy, theirs: Copy, clashes: Clashes) -> tuple[Any, Stamp]:
        if ours.stamp == theirs.stamp and ours.value == theirs.value:
            return ours.value, ours.stamp
        pairs = (ours, theirs), (theirs, ours)
        newer = [one for one, other in pairs if one.news_to(other)]
        # With no news, copies differ only by the order of their merges. The better informed stands.
        newer = newer or [one for one, other in pairs if beyond(one.seen, other.seen)]
        if len(newer) == 1:
            return newer[0].value, newer[0].stamp
        later, earlier = (ours, theirs) if ours.is_later_than(theirs) else (theirs, ours)
        try:
            value, parts = self.resolve(later, earlier, clashes)
        except DecodeError:  # The two changes together would break the schema.
            value, parts = later.value, later.parts
        return value, stamp_of(ours.dots_with(theirs), parts)

    def stamp_parts(self, before: Copy, value: Any, dot: Dots) -> Parts:
        return {}

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        """Makes one value of two that were both changed, and gives the stamps of its parts."""
        raise NotImplementedError

    def losses(self, held: Any, merged: Copy) -> Iterator[Loss]:
        """Names what one side held and the merged copy lacks, if the player should hear of it."""
        return iter(())


class Latest(Rule):
    """The later change stands. With `show`, the player is told of the other."""

    def __init__(self, show: Callable[[Any], str] | None = None) -> None:
        self._show = show

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        if self._show and later.value != earlier.value:
            clashes.append(f"“{self._show(later.value)}” replaced “{self._show(earlier.value)}”")
        return later.value, {}


class Joined(Rule):
    """A function makes one value of both. Joining in either of them again must change nothing."""

    def __init__(self, join: Join) -> None:
        self._join = join

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        return self._join(later.value, earlier.value), {}


class Total(Rule):
    """A field that devices add to. In place of times, its dots hold what each writer has added.

    The rest of the count is from before stamps, and may be shared, so the larger rest is kept.
    """

    def stamp(self, before: Copy, value: Any, dot: Dots) -> Stamp:
        shares, (writer,) = before.written_dots, dot
        shares[writer] = shares.get(writer, 0) + max(0, value - before.value)
        return stamp_of(shares, {})

    def merge(self, ours: Copy, theirs: Copy, clashes: Clashes) -> tuple[Any, Stamp]:
        rest = max(0, *(each.value - sum(each.written_dots.values()) for each in (ours, theirs)))
        shares = latest_of(ours.written_dots, theirs.written_dots)
        return min(rest + sum(shares.values()), LARGEST_TOTAL), stamp_of(shares, {})


LATEST, TOTAL = Latest(), Total()


class Fields(Rule):
    """A record merges field by field, each by the rule that is named for it, or else as `LATEST`.

    With `join`, that function merges all the fields that are not named, and they need no stamps.
    """

    def __init__(self, join: Join | None = None, /, **rules: Rule) -> None:
        self._join, self._named = join, rules

    def stamp_parts(self, before: Copy, value: Any, dot: Dots) -> Parts:
        parts = dict(before.parts)
        for name, rule in self._rules(value).items():
            old, new = _field(before, name), getattr(value, name)
            if old.value != new:
                parts[name] = rule.stamp(old, new, dot)
        return parts

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        record = self._join(later.value, earlier.value) if self._join else later.value
        defaults = getattr(record, "_field_defaults", None) or vars(type(record))
        values, parts = {}, {}
        for name, rule in self._rules(record).items():
            copies = _field(later, name), _field(earlier, name)
            values[name], parts[name] = _merge_chosen(rule, copies, defaults.get(name), clashes)
        return _changed(record, **values), {name: each for name, each in parts.items() if each}

    def losses(self, held: Any, merged: Copy) -> Iterator[Loss]:
        def restore(name: str, inner: Loss, record: Any) -> Any:
            return _changed(record, **{name: inner.restore(getattr(record, name))})

        for name, rule in self._named.items():
            for loss in rule.losses(getattr(held, name), _field(merged, name)):
                yield Loss(loss.titles, partial(restore, name, loss))

    def _rules(self, record: Any) -> Mapping[str, Rule]:
        if self._join:
            return self._named
        names = vars(record) if is_dataclass(record) else record._fields
        return {name: self._named.get(name, LATEST) for name in names}


class Whole(Rule):
    """This holds the value of a key as its one part, where that is not a mapping of entries."""

    def __init__(self, rule: Rule, empty: object) -> None:
        self._rule, self._empty = rule, empty

    def stamp_parts(self, before: Copy, value: Any, dot: Dots) -> Parts:
        return {"": self._rule.stamp(before.part("", before.value), value, dot)}

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        copies = later.part("", later.value), earlier.part("", earlier.value)
        value, stamp = _merge_chosen(self._rule, copies, self._empty, clashes)
        return value, {"": stamp} if stamp else {}

    def losses(self, held: Any, merged: Copy) -> Iterator[Loss]:
        return self._rule.losses(held, merged.part("", merged.value))


def _merge_chosen(
    rule: Rule, copies: tuple[Copy, Copy], default: object, clashes: Clashes
) -> tuple[Any, Stamp]:
    """A value that is still the default, and has no stamp, was never chosen and so gives way."""
    for one, other in copies, copies[::-1]:
        if not one.stamp and one.value == default:
            return other.value, other.stamp
    return rule.merge(*copies, clashes)


def _field(record: Copy, name: str) -> Copy:
    return record.part(name, getattr(record.value, name))


def _changed(record: Any, /, **values: object) -> Any:
    return record._replace(**values) if hasattr(record, "_replace") else replace(record, **values)
