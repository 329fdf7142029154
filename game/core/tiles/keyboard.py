"""Spelling English on a keyboard that is set to another alphabet."""

from game.core.words.letters import fold

# Greek and Hebrew layouts have fewer letters than keys, and put punctuation on these.
_SPARE_KEYS = {("KeyQ", ";"), ("KeyQ", "/"), ("KeyW", "'")}


def is_foreign(typed: str) -> bool:
    """Says whether a character has no likeness in a to z, as "ж" has none and "é" has."""
    return len(typed) == 1 and not fold(typed).isascii()


def latin_key(typed: str, code: str) -> str:
    """Gives the Latin letter printed beside a foreign one on its key. Any other key is itself.

    >>> latin_key("ф", "KeyA"), latin_key("a", "KeyQ")
    ('a', 'a')
    """
    if code.startswith("Key") and (is_foreign(typed) or (code, typed) in _SPARE_KEYS):
        return code.removeprefix("Key").lower()
    return typed
