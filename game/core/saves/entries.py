"""These rules merge collections, whose entries can be added and deleted as well as changed.

A deleted entry mostly needs no marker: it is absent from a copy that has seen its dots. Only dots
that the version vector does not cover, such as those of an entry from before stamps, stay behind.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from game.core.saves.codec import require
from game.core.saves.merging import LATEST, Clashes, Loss, Rule
from game.core.saves.stamps import Copy, Dots, Parts, Stamp, beyond, latest_of, stamp_of

Title = Callable[[str, Any], str]  # what the player calls an entry, given its name and value
_ORDER = ""  # the part that says when rows were last put in another order


def changed_entries(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """Gives the names that were added, altered or removed."""
    pairs = ((name, before.get(name), after.get(name)) for name in {**before, **after})
    return [name for name, old, new in pairs if old is not new and old != new]


class Entries(Rule):
    """A mapping merges entry by entry. A deletion holds, unless the other side changed the entry.

    With `title`, the player is told of each deletion and can undo it. `by_time` is for a mapping
    in which the entry that was changed last must come last.
    """

    is_divisible = True  # If a merge does not all fit, some of its entries can be stored.

    def __init__(
        self, rule: Rule = LATEST, *, title: Title | None = None, by_time: bool = False
    ) -> None:
        self._rule, self._title, self._by_time = rule, title, by_time

    def stamp_parts(self, before: Copy, value: Any, dot: Dots) -> Parts:
        old, new, parts = self._entries(before.value), self._entries(value), dict(before.parts)
        for name in changed_entries(old, new):
            was = before.part(name, old.get(name))
            if name in new:
                parts[name] = self._rule.stamp(was, new[name], dot)
            elif marker := _marker(was, was):
                parts[name] = marker
            else:
                del parts[name]
        return parts

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        ours, theirs = self._entries(later.value), self._entries(earlier.value)
        entries, parts = {}, {}
        for name in {**ours, **theirs, **later.parts, **earlier.parts}:
            inner: Clashes = []
            copies = later.part(name, ours.get(name)), earlier.part(name, theirs.get(name))
            entry, stamp = self._merge_entry(*copies, inner)
            if entry is not None:
                entries[name] = entry
            if stamp:
                parts[name] = stamp
            if self._title:
                clashes += [f"{self._title(name, entry)}: {clash}" for clash in inner if entry]
        if self._by_time:
            order = sorted(entries, key=lambda name: Copy(None, parts.get(name, ""), {}).time)
            entries = {name: entries[name] for name in order}
        return entries, parts

    def losses(self, held: Any, merged: Copy) -> Iterator[Loss]:
        if self._title is None:
            return
        entries, kept = self._entries(held), self._entries(merged.value)
        if lost := {name: entry for name, entry in entries.items() if name not in kept}:
            yield Loss([self._title(*each) for each in lost.items()], partial(self._with_all, lost))
        for name in (name for name in entries if entries[name] != kept.get(name, entries[name])):
            for loss in self._rule.losses(entries[name], merged.part(name, kept[name])):
                titles = [f"{each} (in {self._title(name, kept[name])})" for each in loss.titles]
                yield Loss(titles, partial(self._with_part, name, loss))

    def _merge_entry(self, one: Copy, other: Copy, clashes: Clashes) -> tuple[Any, Stamp]:
        if one.value is not None and other.value is not None:
            entry, stamp = self._rule.merge(one, other, clashes)
            # Each side may have seen the deletion of the change that the other still holds.
            is_spent = stamp != one.stamp and one.time and not Copy(entry, stamp, {}).time
            return (None, _marker(one, other)) if is_spent and other.time else (entry, stamp)
        held, absent = (other, one) if one.value is None else (one, other)
        if held.value is not None and not held.time and not absent.stamp:
            return held.value, held.stamp  # It is from before stamps, and was never deleted.
        if held.value is not None and any((news := held.news_to(absent)).values()):
            return held.value, stamp_of(latest_of(news, absent.dots), held.parts)
        return None, _marker(one, other)

    def _with_all(self, lost: Mapping[str, Any], collection: Any) -> Any:
        entries = self._entries(collection)
        return self._collection({**entries, **lost, **entries})

    def _with_part(self, name: str, loss: Loss, collection: Any) -> Any:
        entries = self._entries(collection)
        if name not in entries:
            return collection
        return self._collection({**entries, name: loss.restore(entries[name])})

    def _entries(self, collection: Any) -> Mapping[str, Any]:
        entries: Mapping[str, Any] = collection
        return entries

    def _collection(self, entries: Mapping[str, Any]) -> Any:
        return entries


class Rows(Entries):
    """A tuple merges as a mapping would whose names are the `identity` of each row.

    It has the order of the side that reordered it last, with the other's new rows in their places.
    If its length would fall outside `lengths`, the later tuple stands.
    """

    def __init__(
        self,
        identity: Callable[[Any], str],
        rule: Rule = LATEST,
        *,
        title: Title | None = None,
        lengths: range = range(10**9),
    ) -> None:
        super().__init__(rule, title=title)
        self._identity, self._lengths = identity, lengths

    def stamp_parts(self, before: Copy, value: Any, dot: Dots) -> Parts:
        old, new = self._entries(before.value), self._entries(value)
        parts = super().stamp_parts(before, value, dot)
        if [name for name in old if name in new] == [name for name in new if name in old]:
            return parts
        return {**parts, _ORDER: stamp_of(dot, {})}

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        rows, parts = super().resolve(later, earlier, clashes)
        require(len(rows) in self._lengths, "is too short or too long")
        second, first = sorted((earlier, later), key=lambda side: side.part(_ORDER, None).time)
        order = _interleaved(self._entries(first.value), self._entries(second.value))
        if _ORDER in first.parts:
            parts = {**parts, _ORDER: first.parts[_ORDER]}
        return tuple(rows[name] for name in order if name in rows), parts

    def _entries(self, collection: Any) -> Mapping[str, Any]:
        return {self._identity(row): row for row in collection}

    def _collection(self, entries: Mapping[str, Any]) -> Any:
        return tuple(entries.values())[: self._lengths.stop - 1]


def _marker(one: Copy, other: Copy) -> Stamp:
    dots = latest_of(one.dots, other.dots)
    return stamp_of(beyond(beyond(dots, one.seen), other.seen), {})


def _interleaved(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[str]:
    """A name that only the second has comes after the shared name that it follows there.

    >>> _interleaved(dict.fromkeys("cab"), dict.fromkeys("xaybc"))
    ['x', 'c', 'a', 'y', 'b']
    """
    following: dict[str | None, list[str]] = defaultdict(list)
    last = None
    for name in second:
        if name in first:
            last = name
        else:
            following[last].append(name)
    return following[None] + [each for name in first for each in (name, *following[name])]
