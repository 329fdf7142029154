"""A change that has yet to be stored can be rebased on another tab's, or made in small steps."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.core.saves import codec
from game.core.saves.keys import SaveKey, changed_entries, without


class Change(NamedTuple):
    base: Any  # the stored value that the change was made to
    value: Any

    def rebased(self, key: SaveKey[Any], theirs: Any) -> "Change":
        """Makes the same change to what another tab has stored since."""
        base, ours = self
        if not isinstance(ours, Mapping):
            return Change(theirs, ours if theirs == base else key.merged(theirs, ours))
        value = theirs
        for name in changed_entries(base, ours):
            if theirs.get(name) == base.get(name):
                value = self._with_entry(value, name)
            elif name in ours:
                value = key.merged(value, {name: ours[name]})
        return Change(theirs, value)

    def steps(self) -> Iterator[Mapping[str, Any]]:
        """Changes a mapping entry by entry, smallest first, so a long list blocks no short one."""
        value = self.base
        for name in sorted(changed_entries(self.base, self.value), key=self._growth):
            yield (value := self._with_entry(value, name))

    def _growth(self, name: str) -> int:
        return len(codec.dumps(self.value.get(name))) - len(codec.dumps(self.base.get(name)))

    def _with_entry(self, target: Mapping[str, Any], name: str) -> Mapping[str, Any]:
        return {**target, name: self.value[name]} if name in self.value else without(target, name)
