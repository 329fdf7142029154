"""What becomes of word lists, and of the text in their editor, that two devices both changed."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.core.lists.entries import MOST_WORDS, ListWord
from game.core.saves.entries import Entries, Rows
from game.core.saves.keys import Merge, without
from game.core.saves.merging import Clashes, Fields, Latest, Loss
from game.core.saves.stamps import Copy, Parts, stamp_of


def _entry_text(entry: ListWord) -> str:
    return " · ".join(filter(None, entry[1:])) or entry.written


_ENTRIES = Rows(
    lambda entry: entry.spelling,
    Latest(_entry_text),
    title=lambda _, entry: entry.written,
    lengths=range(1, MOST_WORDS + 1),
)


class Shelf(Entries):
    """Lists merge by their ids, and each list entry by entry."""

    def __init__(self) -> None:
        super().__init__(Fields(name=Latest(str), words=_ENTRIES), title=lambda _, it: it.name)

    def resolve(self, later: Copy, earlier: Copy, clashes: Clashes) -> tuple[Any, Parts]:
        """Older releases met a changed list by keeping it as a copy, and that choice stands.

        Merging the two versions as well would add a third list to the two.
        """
        sides = [later, earlier]
        for list_id in later.value.keys() & earlier.value.keys():
            one, other = (side.part(list_id, side.value[list_id]) for side in (later, earlier))
            if one.value == other.value:
                continue
            kept_apart = [
                copy
                for copy, beside in ((one, earlier), (other, later))
                if not copy.stamp and copy.value in without(beside.value, list_id).values()
            ]
            if kept_apart:
                stays = other if min(kept_apart, key=lambda copy: copy.rank) is one else one
                stamp = stamp_of(one.dots_with(other), stays.parts)
                sides = [_with_list(side, list_id, Copy(stays.value, stamp, {})) for side in sides]
        return super().resolve(sides[0], sides[1], clashes)

    def losses(self, held: Any, merged: Copy) -> Iterator[Loss]:
        """A list is not lost while there is an equal one under another id."""
        kept = set(merged.value.values())
        return super().losses({name: it for name, it in held.items() if it not in kept}, merged)


def _with_list(shelf: Copy, list_id: str, copy: Copy) -> Copy:
    parts = {**shelf.parts, list_id: copy.stamp}
    return Copy({**shelf.value, list_id: copy.value}, stamp_of({}, parts), shelf.seen)


def without_doubles(_: Merge, lists: Mapping[str, Any]) -> Mapping[str, Any]:
    """Two devices that saved the same list gave it two ids. Every device keeps the lower."""
    lowest = {lists[list_id]: list_id for list_id in sorted(lists, reverse=True)}
    return {list_id: each for list_id, each in lists.items() if lowest[each] == list_id}


def joined_text(later: str, earlier: str) -> str:
    r"""Keeps every line that was typed on either device.

    >>> joined_text("oak\nelm", "oak\nash")
    'oak\nelm\n\nash'
    """
    held = {"", *later.splitlines()}
    if held <= {"", *earlier.splitlines()}:
        return earlier
    more = [line for line in earlier.splitlines() if line not in held]
    return "\n".join([later.rstrip("\n"), "", *more]) if more else later
