"""Entries of several lines, each with a label: "Word: cat", "Meaning: a pet", "Example: …"."""

from collections import Counter

from game.core.lists.reader import clues
from game.core.lists.reader.clues import is_named, is_one_word
from game.core.lists.reader.lines import COLON, DASH, Line, divided

_EXTRAS = rf"{clues.LESSER_MEANING_HEADINGS}|{clues.OTHER_HEADINGS}|antonyms?|ex|e ?g|usage|origin"
_FIELDS = f"{clues.WORD_HEADINGS}|{clues.MEANING_HEADINGS}|{_EXTRAS}"


def without_labels(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The entries, and the lines that only add to one. A label is no word once it comes twice."""
    heads = Counter(line.head for line in lines if line.is_pair and line.head[:1].isupper())
    labels = {head for head, count in heads.items() if count > 1 and is_named(head, _FIELDS)}
    entries: list[Line] = []
    extras = []
    for line in lines:
        above = entries[-1] if entries else None
        if not (line.is_pair and line.tail and line.head in labels):
            entries.append(line)
        elif is_named(line.head, clues.WORD_HEADINGS):
            entries.append(divided(line, line.tail))
        elif is_named(line.head, clues.MEANING_HEADINGS) and above and _lacks_meaning(above):
            text = f"{above.head}{COLON} {line.tail}"
            entries[-1] = above._replace(text=text, divider=DASH, tail=line.tail)
        else:
            extras.append(line)
    return entries, extras


def _lacks_meaning(line: Line) -> bool:
    return is_one_word(line.head) and not line.tail
