"""A report says what an import did, and can bring back whatever it removed or left out."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.saves.entries import changed_entries
from game.core.saves.keys import SaveKey
from game.core.saves.merging import Loss
from game.core.saves.players import ROSTER
from game.core.saves.store import Store

MOST_NAMED = 12  # of the things that one line of a report is about
REMOVED = "Removed, as deleted on the other device"
LEFT_OUT = "Left out, as deleted here"
NOTHING_NEW = "Nothing new: this device is already up to date with that file."


class Deleted(NamedTuple):
    store: Store
    key: SaveKey[Any]
    loss: Loss


@dataclass
class Report:
    """Each count is by the label of a key."""

    added: Counter[str] = field(default_factory=Counter)  # 0 where a value only changed
    unfit: Counter[str] = field(default_factory=Counter)
    unknown: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    deleted: dict[str, list[Deleted]] = field(default_factory=lambda: defaultdict(list))  # by cause

    @property
    def is_whole(self) -> bool:
        """A report is whole if all of the file was merged."""
        return not (self.unfit or self.unknown or self.unreadable)

    @property
    def has_notes(self) -> bool:
        return bool(self.clashes or self.deleted)

    def take_notes(self, other: "Report") -> None:
        """Takes what the player must hear of a merge that ran by itself.

        They need not hear that their own deletions stand, as the file has yet to learn of those.
        """
        self.clashes += other.clashes
        for cause, deleted in other.deleted.items():
            if cause.startswith(REMOVED):
                self.deleted[cause] += deleted

    def note_change(self, key: SaveKey[Any], before: Any, after: Any, removed: int) -> None:
        if not isinstance(after, Mapping):
            if after != before:
                self.added[key.label] += 0
        elif any(name in after for name in changed_entries(before, after)):
            self.added[key.label] += max(0, len(after) - len(before) + removed)

    def note_unfit(self, key: SaveKey[Any], merged: Any, stored: Any) -> None:
        if merged != stored:
            is_mapping = isinstance(merged, Mapping)
            self.unfit[key.label] += len(changed_entries(stored, merged)) if is_mapping else 1

    def summary(self) -> str:
        parts = {
            "Imported": [f"{each} ({n:,} new)" if n else each for each, n in self.added.items()],
            "Did not fit in this browser’s storage": [
                f"{label} ({n:,})" for label, n in self.unfit.items()
            ],
            "Left out, as this version does not know it": self.unknown[:5],
            "Left out, as it is damaged or newer": list(dict.fromkeys(self.unreadable)),
        }
        told = " ".join(f"{heading}: {', '.join(each)}." for heading, each in parts.items() if each)
        if self.unfit:
            return f"{told} Keep the file, make room, and import it again."
        has_removed = any(cause.startswith(REMOVED) for cause in self.deleted)
        return told or ("That file brought only deletions." if has_removed else NOTHING_NEW)

    def deletions(self) -> dict[str, str]:
        """Names what was deleted, by cause."""
        return {
            cause: shortened([title for each in deleted for title in each.loss.titles])
            for cause, deleted in self.deleted.items()
        }

    def bring_back(self, cause: str) -> None:
        """This is a change like any other, so it reaches the other devices too."""
        for store, key, loss in self.deleted.pop(cause, ()):
            if key.owner == "device" or store.prefix in store.read(ROSTER):  # They may have left.
                store.update(key, loss.restore)


def shortened(titles: list[str]) -> str:
    """Joins the first few titles, and counts the rest.

    >>> shortened(list("abcdefghijklmn"))
    'a, b, c, d, e, f, g, h, i, j, k, l and 2 more'
    """
    rest = len(titles) - MOST_NAMED
    return ", ".join(titles[:MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
