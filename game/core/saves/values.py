"""The values that storage holds now, and the quarantine of any that is damaged."""

from typing import Any, NamedTuple

from game.core.saves.decoding import decoded, wrapped
from game.core.saves.keys import SaveKey, fingerprint
from game.core.saves.texts import Problem, Texts

DAMAGED = "damaged:"


class Stored(NamedTuple):
    text: str | None
    value: Any
    obstacle: Problem | None = None  # A text that is newer, or damaged with no copy, must stay.


class Values:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._known: dict[str, Stored] = {}

    def get(self, key: SaveKey[Any]) -> Stored:
        """Looks at storage every time, for another tab's writes, but decodes each text once."""
        text, known = self._texts.get(key.name), self._known.get(key.name)
        if known is None or known.text != text:
            known = Stored(None, key.empty) if text is None else self._load(key, text)
            self._known[key.name] = known
        return known

    def put(self, key: SaveKey[Any], value: object) -> bool:
        text = wrapped(key, value)
        if is_put := self._texts.put(key.name, text):
            self._known[key.name] = Stored(text, value)
        return is_put

    def _load(self, key: SaveKey[Any], text: str) -> Stored:
        """Damaged text is copied aside, and only then replaced by its sound part."""
        value, problem = decoded(key, text)
        if problem:
            self._texts.report(problem)
        if problem is None or problem.kind == "newer":
            return Stored(text, value, problem)
        if not self._texts.put(f"{DAMAGED}{key.name}:{fingerprint(text)}", text):
            return Stored(text, value, Problem("full", key.label))
        return self._known[key.name] if self.put(key, value) else Stored(text, value)
