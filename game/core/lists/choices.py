"""The player's corrections to what the reader made of a text."""

from typing import Literal, NamedTuple

Role = Literal["word", "meaning", "example", "group", "ignored"]
Mode = Literal["auto", "meanings", "words"]


class Choices(NamedTuple):
    """Whatever is left at its default is guessed."""

    mode: Mode = "auto"
    divider: str = ""  # One that has a name, such as "tab", or any one character.
    has_title: bool | None = None
    roles: tuple[Role, ...] = ()
    layout: str = ""


def is_revision(old: str, new: str) -> bool:
    r"""Says whether the new text is the old one after an edit, so that its corrections still hold.

    >>> is_revision("gato,cat\nperro,dog", "gato,cat\nperro,dog\npez,fish")
    True
    >>> is_revision("gato,cat\nperro,dog", "oak,roble\nelm,olmo")
    False
    """
    half, lines = old[: len(old) // 2 + 1], {*old.splitlines()} - {""}
    keeps_half = new.startswith(half) or new.endswith(old[-len(half) :])
    return (bool(old) and keeps_half) or len(lines & {*new.splitlines()}) * 2 > len(lines)
